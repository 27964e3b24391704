#pragma once

#include "core/forecast/chain_odds.h"
#include "core/forecast/goal.h"
#include "core/odds/distribution.h"
#include "core/progress.h"

namespace grownups {

/// Where kills lead on the way to a goal. Dice decide only how fast, so this is certain.
struct KillPath {
    enum class Ending : std::uint8_t {
        Arrives,
        Dies,
        Stops,     ///< It is at its cap, or goes round a loop that never meets the goal.
        NoVictims, ///< There is nothing that it would attack.
    };

    Ending ending = Ending::Arrives;
    Monster last; ///< As it arrives, or as far as it gets.
    Range kills;  ///< The fewest and the most, if it arrives or dies.

    bool arrives() const { return ending == Ending::Arrives; }
    bool dies() const { return ending == Ending::Dies; }
};

KillPath killPathOf(const KillChain& chain, const Monster& start, const Goal& goal);

/// The number of kills to each state in which the way to a goal ends. Every start must arrive or
/// die.
std::map<Monster, Distribution> arrivalsOf(const KillChain& chain, const MonsterOdds& starts,
                                           const Goal& goal, const Progress& progress = neverStop,
                                           Tails tails = Tails::Whole);

/// The answer to "when will it grow up?"
struct KillsToGoal {
    Goal goal;
    KillPath path;
    Distribution kills;     ///< Empty unless it arrives.
    Distribution killsLeft; ///< If it dies on the way: its kills, with the fatal one.

    /// The kills to the end of its path, whichever end that is.
    const Distribution& killsToEnd() const { return path.dies() ? killsLeft : kills; }
};

KillsToGoal killsTo(const Goal& goal, const Monster& start, const Prey& prey, const Game& game,
                    const Progress& progress = neverStop, Tails tails = Tails::Whole);

/// The mean alone, which is much quicker; nothing if the goal is never met.
std::optional<double> meanKillsTo(const Goal& goal, const Monster& start, const Prey& prey,
                                  const Game& game);

} // namespace grownups
