#pragma once

#include "core/forecast/inputs.h"
#include "core/growth/possible_states.h"

namespace grownups {

/// What stands in for the cap of a monster whose forms run in a loop.
inline constexpr int loopTargetLevel = 50;

/// `form` is the target's form in this game, if it has one. The next form is that of the youngest
/// state, since a monster that may have taken it already is still being waited for.
Goal goalOf(const Target& target, std::optional<SpeciesId> form, const PossibleStates& start,
            const Game& game);

/// The same states, but any that have grown past a form that the youngest has yet to take are put
/// into that form, so that they count as having met the goal.
PossibleStates startsToward(const Goal& goal, const PossibleStates& start, const Game& game);

} // namespace grownups
