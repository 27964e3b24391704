#pragma once

#include "core/games/game_edits.h"

namespace grownups {

/// A user's own game: a name for some edits to the rules and species of a built-in one.
struct Variant {
    std::string name;
    GameId basedOn;
    GameEdits edits; ///< Without genocides and circumstances.

    bool operator==(const Variant&) const = default;
};

/// The species that it adds become the game's own, numbered on from the others.
Game gameOf(const Variant& variant, const Game& builtIn);

/// The variant that has the rules and species of an edited game, which may be a variant itself.
Variant variantOf(std::string name, const Game& edited, const Game& builtIn);

} // namespace grownups
