#pragma once

#include "core/forecast/odds_tally.h"

#include <unordered_map>

namespace grownups {

/// Whether a graph tells all maximum HP apart, or only while that makes a difference to the levels
/// and forms ahead. Against very strong victims, that leaves a small part of the states.
enum class HpDetail : std::uint8_t { Exact, WhileItMatters };

/// The Markov chain of kills in any game, however its paths fork. It finds its states as they are
/// asked for, since HP that grows without bound gives thousands.
class KillGraph
{
public:
    using Move = KillChain::Move;

    KillGraph(const Prey& prey, const Game& game, HpDetail detail = HpDetail::Exact)
        : m_prey(prey), m_game(game), m_detail(detail)
    {
    }

    /// Of the states that are known so far.
    std::size_t size() const { return m_states.size(); }
    std::size_t stateOf(Monster monster);
    Monster monsterAt(std::size_t state) const { return m_states[state].monster; }
    /// Where one kill can lead, equal moves merged. They stay valid as the graph grows.
    std::span<const Move> movesFrom(std::size_t state);

private:
    struct State {
        Monster monster;
        bool hasAmpleHp = false;
        std::vector<Move> moves;
        std::vector<std::size_t> afterCases; ///< As far as they have been asked for.
    };
    /// A round's cases depend on these, and on the level at which a second round is played.
    using OddsKey = std::tuple<int, bool, int, std::optional<int>>;
    /// The odds of each case of the first round together with each case of the second.
    using JointOdds = std::vector<std::vector<double>>;

    int ampleHpFor(Monster monster);
    void addSecondRound(std::size_t halfway, std::span<const double> odds);
    std::size_t afterCase(std::size_t state, std::size_t place);
    std::span<const std::size_t> afterCases(std::size_t state, std::size_t count);
    const JointOdds& jointOdds(const Monster& monster, int highestVictim,
                               const std::optional<Monster>& halfway);

    const Prey& m_prey;
    const Game& m_game;
    HpDetail m_detail;
    std::unordered_map<std::uint64_t, int> m_ampleHp;
    std::vector<State> m_states;
    std::unordered_map<std::uint64_t, std::size_t> m_stateByKey;
    std::map<OddsKey, JointOdds> m_jointOdds;
    OddsTally m_tally;
};

/// The odds of each state of a graph, moved on kill by kill.
class GraphOdds
{
public:
    GraphOdds(KillGraph& graph, const MonsterOdds& starts);

    /// `goesOn(state, odds)` says whether those odds are moved on; otherwise they are dropped.
    /// Returns whether any of them left their state.
    template <class Filter>
    bool advance(Filter goesOn)
    {
        bool moved = false;
        for (const auto& [state, odds] : m_odds) {
            if (goesOn(state, odds)) {
                const std::span<const KillGraph::Move> moves = m_graph.movesFrom(state);
                moved = moved || moves.size() > 1 || moves.front().to != state;
                for (const KillGraph::Move& move : moves) {
                    m_next.add(move.to, odds * move.odds);
                }
            }
        }
        m_next.takeInto(m_odds);
        return moved;
    }

    /// Each state that is possible, with its odds.
    std::span<const KillGraph::Move> possible() const { return m_odds; }

private:
    KillGraph& m_graph;
    std::vector<KillGraph::Move> m_odds;
    OddsTally m_next;
};

} // namespace grownups
