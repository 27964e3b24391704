#pragma once

#include "core/forecast/kill_graph.h"
#include "core/forecast/kill_odds.h"
#include "core/forecast/kill_path.h"

namespace grownups {

/// The way to a goal through any graph of states. A walk through it can end in three ways: it
/// arrives, it dies, or it comes to a state from which it can do neither. A function that takes
/// a start must get one of its own.
class ForkedPaths
{
public:
    /// The prey and the game must outlive it.
    ForkedPaths(const MonsterOdds& starts, const Goal& goal, const Prey& prey, const Game& game,
                HpDetail detail, const Progress& progress = neverStop);

    KillPath pathFrom(const Monster& start);
    /// Over all the starts, by their odds.
    KillsToGoal kills(const Progress& progress);
    /// Nothing unless it is sure to arrive.
    std::optional<double> meanKillsFrom(const Monster& start);
    Arrivals arrivals(const Progress& progress);

    /// How a walk has ended, for any monster that the starts can become. Uncertain if it goes on.
    KillPath::Ending endingAt(const Monster& monster);

private:
    enum class End : std::uint8_t { Arrival, Death, Standstill };

    /// The prospect of one end, from one state.
    struct Prospect {
        bool isPossible = false; ///< The chance can be too small for a double.
        double chance = 0;
        double weightedKills = 0; ///< The mean kills to it, times its chance.
        Range kills;
        std::size_t lastState =
            0; ///< One in which it can end so: the soonest, or the furthest stall.

        bool operator==(const Prospect&) const = default;
    };

    bool meetsGoal(const Monster& monster) const;
    void explore(const Progress& progress);
    void findProspects(End end, const Progress& progress);
    Prospect prospectFromMoves(std::size_t state, End end);
    const Prospect& prospectOf(std::size_t state, End end) const;
    /// The kills to each state in which it ends so, and the odds that are left after the most
    /// kills.
    std::pair<std::map<std::size_t, Distribution>, double>
    killsByEnd(const MonsterOdds& starts, End end, const Progress& progress);

    MonsterOdds m_starts;
    Goal m_goal;
    const Prey& m_prey;
    const Game& m_game;
    KillGraph m_graph;
    NextForm m_formPastGoal; ///< Set where one kill can take it through the goal's form.
    /// Each state comes after those that it leads to, as far as cycles allow.
    std::vector<std::size_t> m_order;
    std::vector<std::size_t> m_placeInOrder;
    std::vector<std::optional<End>> m_ends;
    std::array<std::vector<Prospect>, 3> m_prospects; ///< Empty for an end that no state is.
};

} // namespace grownups
