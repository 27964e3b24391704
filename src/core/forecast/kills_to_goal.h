#pragma once

#include "core/forecast/kill_odds.h"
#include "core/forecast/kill_path.h"

namespace grownups {

// Each of these takes the single path where that holds, and otherwise the graph of states.

KillPath killPathOf(const Goal& goal, const PossibleStates& start, const Prey& prey,
                    const Game& game, const Progress& progress = neverStop);

KillsToGoal killsTo(const Goal& goal, const PossibleStates& start, const Prey& prey,
                    const Game& game, const Progress& progress = neverStop,
                    Tails tails = Tails::Whole);

/// The mean alone, which is much quicker; nothing unless the goal is sure to be met.
std::optional<double> meanKillsTo(const Goal& goal, const Monster& start, const Prey& prey,
                                  const Game& game, const Progress& progress = neverStop);

/// There must be a start, and all must be alike in tameness.
Arrivals arrivalsOf(const Goal& goal, const MonsterOdds& starts, const Prey& prey, const Game& game,
                    const Progress& progress = neverStop);

} // namespace grownups
