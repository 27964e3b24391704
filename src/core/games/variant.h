#pragma once

#include "core/games/game_edits.h"

namespace grownups {

/// A user's own game: a name for some edits to the rules and species of a built-in one.
struct Variant {
    std::string name;
    GameId basedOn;
    GameEdits edits;             ///< Without genocides and circumstances.
    std::set<SpeciesId> dropped; ///< The species of the built-in game that it lacks.

    bool operator==(const Variant&) const = default;
};

/// Its species are numbered from 0: those that it keeps, and then those that it adds.
Game gameOf(const Variant& variant, const Game& builtIn);

/// The variant that has the rules and species of an edited game, which may be a variant itself.
Variant variantOf(std::string name, const Game& edited, const Game& builtIn);

/// Takes these species out of a game, and every growth pair that leads to one of them.
Game withoutSpecies(Game game, const std::set<SpeciesId>& gone);

} // namespace grownups
