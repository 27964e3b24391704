#pragma once

#include "core/games/game.h"
#include "core/games/rule.h"
#include "core/shared_list.h"
#include "core/species/species_field.h"

#include <map>

namespace grownups {

/// The fields in which the user has changed one of a game's own species.
struct SpeciesChange {
    SpeciesId id{};
    std::map<SpeciesField, FieldValue> fields;

    bool operator==(const SpeciesChange&) const = default;
};

/// What the user has changed in one game, as differences from its data.
struct GameEdits {
    SharedTable<SpeciesChange> changed;
    SharedTable<Species> invented;
    Shared<std::set<SpeciesId>> genocided;
    RuleEdits rules;

    bool isEdited(SpeciesId id) const { return changed.contains(id); }
    bool isEdited(SpeciesId id, SpeciesField field) const;
    /// Added or edited by the user.
    bool isOwn(SpeciesId id) const { return isInvented(id) || isEdited(id); }
    bool hasOwnSpecies() const { return !invented.empty() || !changed.empty(); }
    /// Whether any of the game's own facts is changed, so that there is a before and an after.
    bool hasWhatIfs() const { return !changed.empty() || !genocided->empty() || !rules.empty(); }
    /// Whether there is anything that a variant would keep.
    bool changesTheGame() const;
    bool hasWhatIf(SpeciesId id) const { return isEdited(id) || genocided->contains(id); }
    /// The user's own species stay, since the game has no earlier state of them.
    GameEdits withoutWhatIfs() const { return {.invented = invented}; }
    bool operator==(const GameEdits&) const = default;
};

/// The edits of each game. A game that was never edited equals one whose edits were all taken back.
class EditsByGame
{
public:
    const GameEdits& of(GameId game) const;
    /// The reference must not be kept past the next copy.
    GameEdits& edit(GameId game) { return m_edits.edit()[game].edit(); }
    /// Those that have any edit.
    std::vector<GameId> games() const;

    bool operator==(const EditsByGame& other) const;

private:
    Shared<std::map<GameId, Shared<GameEdits>>> m_edits;
};

Game applyEdits(const Game& original, const GameEdits& edits);

/// One species as the edits leave it.
Species editedSpecies(const GameEdits& edits, const Game& original, SpeciesId id);

/// Setting a field back to the game's value removes the edit. The games' species keep their names.
void editSpecies(GameEdits& edits, const Game& original, SpeciesId id, SpeciesField field,
                 const FieldValue& value);

/// Takes all the fields of a species that is in the game already, or has been invented.
void storeSpecies(GameEdits& edits, const Game& original, Species species);

/// Adds a copy of a species under another name.
SpeciesId inventSpecies(GameEdits& edits, Species model, std::string name);

/// Removes an invented species, and every growth pair that leads to it.
void removeSpecies(GameEdits& edits, const Game& original, SpeciesId id);

/// Makes the edits of one game again in another, whose species are matched by name. An edit that
/// the other game has made its own, or has no species for, falls away.
void carryEdits(const GameEdits& edits, const Game& from, GameEdits& carried, const Game& to);

} // namespace grownups
