#pragma once

#include "core/forecast/inputs.h"
#include "core/games/game.h"

namespace grownups {

/// What stands in for the cap of a monster whose forms run in a loop.
inline constexpr int loopTargetLevel = 50;

/// `form` is the target's form in this game, if it has one.
Goal goalOf(const Target& target, std::optional<SpeciesId> form, const Monster& start,
            const Game& game);

} // namespace grownups
