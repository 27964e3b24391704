#pragma once

#include "core/fights/kit.h"
#include "core/games/game_id.h"
#include "core/games/game_notes.h"
#include "core/games/rule_set.h"
#include "core/shared.h"
#include "core/species/bestiary.h"

#include <set>
#include <span>

namespace grownups {

/// What tells a game's status line from the plainest one.
enum class StatusExtra : std::uint8_t { None, Sex, Size, Power, Light, Defense, DamageReduction };

template <>
inline constexpr auto enumWords<StatusExtra> = std::to_array<std::string_view>(
    {"nothing-more", "sex", "size", "power", "light", "defense", "damage-reduction"});

/// What is known of a game before its species are loaded.
struct GameInfo {
    GameId id;
    std::string title;
    RuleSet rules;
    Shared<Translated> group;   ///< The heading that it stands under among the games.
    Shared<Translated> summary; ///< How its growth differs.
    EnumSet<StatusExtra> statusExtras;
    /// What its status line can put before a species, such as a race.
    Shared<std::vector<std::string>> statusPrefixes;

    /// Whether fights, polymorph, lost levels and eggs are modelled in it.
    bool hasFights() const { return rules.fights.knownIn == id.builtIn(); }
};

/// A game with its species, with or without the user's edits: all that a rule needs to know beyond
/// the monster itself.
struct Game : GameInfo {
    Bestiary bestiary;
    std::set<SpeciesId> genocided;
    bool isEdited = false;
    Shared<GameNotes> notes;
    Shared<KitsBySpecies> kits;
    /// From this place on, the bestiary has the species that a variant adds.
    std::optional<std::size_t> firstAddedByVariant;

    const Species& operator[](SpeciesId species) const { return bestiary[species]; }
    std::span<const Kit> kitsOf(SpeciesId species) const
    {
        const auto found = kits->find(species);
        return found == kits->end() ? std::span<const Kit>() : found->second;
    }
    /// Whether a user made the species, here or in a variant.
    bool isHomemade(SpeciesId species) const
    {
        return isInvented(species)
               || (firstAddedByVariant && bestiary.indexOf(species) >= *firstAddedByVariant);
    }
};

} // namespace grownups
