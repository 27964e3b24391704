#pragma once

#include "core/forecast/kill_odds.h"
#include "core/forecast/kill_path.h"

namespace grownups {

/// The way to a goal for monsters that keep to one path. It answers as ForkedPaths does, and far
/// sooner. A function that takes a start must get one of its own.
class SinglePath
{
public:
    SinglePath(const MonsterOdds& starts, const Goal& goal, const Prey& prey, const Game& game)
        : m_starts(starts), m_goal(goal), m_chain(starts, prey, game, goal)
    {
    }

    KillPath pathFrom(const Monster& start) const;
    /// Over all the starts, by their odds.
    KillsToGoal kills(const Progress& progress, Tails tails) const;
    /// Nothing unless it is sure to arrive.
    std::optional<double> meanKillsFrom(const Monster& start) const;
    Arrivals arrivals(const Progress& progress) const;

private:
    /// Every start must arrive or die.
    std::map<Monster, Distribution> killsByEnd(const MonsterOdds& starts, const Progress& progress,
                                               Tails tails) const;

    MonsterOdds m_starts;
    Goal m_goal;
    KillChain m_chain;
};

} // namespace grownups
