#pragma once

#include "core/forecast/inputs.h"
#include "core/growth/possible_states.h"

#include <functional>
#include <limits>
#include <map>

namespace grownups {

/// Where paths fork, the odds are listed up to this many kills. The mean is exact all the same.
inline constexpr int mostKillsListed = 20'000;

/// Where kills lead on the way to a goal.
struct KillPath {
    enum class Ending : std::uint8_t {
        Arrives,
        Dies,
        Stops,     ///< It is at its cap for these victims, or on a loop that never meets the goal.
        NoVictims, ///< There is nothing that it would attack.
        Uncertain, ///< It may arrive, or not.
    };

    /// One way in which it can miss the goal.
    struct Miss {
        Monster last; ///< As it dies, or as far as it gets.
        double odds = 0;
    };

    /// Stands for the most kills where there is no most.
    static constexpr int endless = std::numeric_limits<int>::max();

    Ending ending = Ending::Arrives;
    Monster last;      ///< As it arrives, or as far as it gets.
    Range kills;       ///< The fewest and the most, if it can arrive or is sure to die.
    double chance = 0; ///< That it ever arrives alive.
    /// Only where more than one ending is possible.
    std::optional<Miss> death;
    std::optional<Miss> standstill;

    bool arrives() const { return ending == Ending::Arrives; }
    bool mayArrive() const { return arrives() || ending == Ending::Uncertain; }
    bool dies() const { return ending == Ending::Dies; }
    bool hasMostKills() const { return kills.max != endless; }
};

/// The path of a monster that may be in any of several states, from the path of each.
KillPath pathOverAll(const MonsterOdds& starts,
                     const std::function<KillPath(const Monster&)>& pathFrom);

/// The answer to "when will it grow up?"
struct KillsToGoal {
    Goal goal;
    KillPath path;
    /// Its odds add up to the chance of arriving. Those of more kills than are listed stand
    /// together, at one more than that.
    Distribution kills;
    Distribution killsLeft; ///< If it is sure to die on the way: its kills, with the fatal one.
    double meanKills = 0;   ///< Of whichever of the two it has.
    double oddsUnlisted = 0;

    /// The kills to the end of its path, whichever end that is.
    const Distribution& killsToEnd() const { return path.dies() ? killsLeft : kills; }
    /// Among the cases that reach that end. Nothing if it is more than are listed.
    std::optional<int> percentile(double share) const
    {
        const int value = killsToEnd().percentile(share);
        return oddsUnlisted > 0 && value > mostKillsListed ? std::nullopt : std::optional(value);
    }
};

/// What becomes of several starts on the way to one goal.
struct Arrivals {
    std::map<Monster, Distribution> killsByEnd; ///< Of those that arrive.
    double dead = 0;
    double stalled = 0;
    double unlisted = 0; ///< They arrive, but after more kills than are listed.
};

} // namespace grownups
