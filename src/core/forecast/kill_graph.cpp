#include "core/forecast/kill_graph.h"

#include "core/growth/strategies/growth_strategy.h"

#include <numeric>

namespace grownups {
namespace {

constexpr std::size_t unknownState = std::numeric_limits<std::size_t>::max();

std::uint64_t keyOf(const Monster& monster)
{
    auto key = static_cast<std::uint64_t>(monster.species);
    for (const bool flag :
         {monster.sex == Sex::Male, monster.onHomePlane, monster.dead, monster.tame}) {
        key = 2 * key + (flag ? 1U : 0U);
    }
    key = key * (levelRange.max + 1) + static_cast<std::uint64_t>(monster.level);
    return key * (hpRange.max + 1) + static_cast<std::uint64_t>(monster.maxHp);
}

} // namespace

int KillGraph::ampleHpFor(Monster monster)
{
    monster.hp = monster.maxHp = 1;
    const auto [known, isNew] = m_ampleHp.try_emplace(keyOf(monster));
    if (isNew) {
        known->second = std::max(1, strategyOf(m_game.rules).ampleHpFor(monster, m_game));
    }
    return known->second;
}

std::size_t KillGraph::stateOf(Monster monster)
{
    const int ample = m_detail == HpDetail::Exact ? hpRange.max : ampleHpFor(monster);
    monster.hp = monster.maxHp = std::min(monster.maxHp, ample);
    const auto [known, isNew] = m_stateByKey.try_emplace(keyOf(monster), m_states.size());
    if (isNew) {
        m_states.push_back({monster, monster.maxHp == ample && ample < hpRange.max});
        m_placeInMoves.push_back(0);
    }
    return known->second;
}

std::span<const KillGraph::Move> KillGraph::movesFrom(std::size_t state)
{
    if (!m_states[state].moves.empty()) {
        return m_states[state].moves;
    }
    const Monster monster = monsterAt(state);
    const int highestVictim = monster.dead ? -1 : m_prey.highestFor(monster, m_game);
    if (highestVictim < 0) {
        return m_states[state].moves = {{state, 1}};
    }
    const bool hasTwoRounds = strategyOf(m_game.rules).roundsPerKill(m_game.rules) > 1;
    const JointOdds& firstRound = jointOdds(monster, highestVictim, {});
    std::vector<Move> moves;
    for (std::size_t first = 0; first < firstRound.size(); ++first) {
        if (firstRound[first].front() == 0) {
            continue;
        }
        const std::size_t halfway = afterCase(state, first);
        if (!hasTwoRounds || monsterAt(halfway).dead) {
            addOdds(moves, halfway, firstRound[first].front());
            continue;
        }
        if (m_states[halfway].hasAmpleHp) {
            // This case and all later ones end alike, whatever the second round brings.
            double rest = 0;
            for (const std::vector<double>& later : std::span(firstRound).subspan(first)) {
                rest += later.front();
            }
            addOdds(moves, afterCase(halfway, 0), rest);
            break;
        }
        addSecondRound(moves, halfway,
                       jointOdds(monster, highestVictim, monsterAt(halfway))[first]);
    }
    // Rounding must not make or lose odds over thousands of kills.
    if (moves.size() == 1) {
        moves.front().odds = 1;
    }
    return m_states[state].moves = std::move(moves);
}

void KillGraph::addSecondRound(std::vector<Move>& moves, std::size_t halfway,
                               std::span<const double> odds)
{
    for (std::size_t second = 0; second < odds.size(); ++second) {
        const std::size_t after = afterCase(halfway, second);
        if (m_states[after].hasAmpleHp) {
            const std::span<const double> rest = odds.subspan(second);
            addOdds(moves, after, std::reduce(rest.begin(), rest.end()));
            return;
        }
        addOdds(moves, after, odds[second]);
    }
}

std::size_t KillGraph::afterCase(std::size_t state, std::size_t place)
{
    if (const std::vector<std::size_t>& known = m_states[state].afterCases;
        place < known.size() && known[place] != unknownState) {
        return known[place];
    }
    const GrowthStrategy& strategy = strategyOf(m_game.rules);
    const std::size_t after = stateOf(strategy.afterCase(monsterAt(state), place, m_game));
    // Only with two rounds is a case ever asked for again.
    if (strategy.roundsPerKill(m_game.rules) > 1) {
        std::vector<std::size_t>& known = m_states[state].afterCases;
        known.resize(std::max(known.size(), place + 1), unknownState);
        known[place] = after;
    }
    return after;
}

/// Both rounds have the same victim, so their odds are multiplied before the victims are mixed.
/// Without a monster at `halfway`, the second round has one case, which is certain.
const KillGraph::JointOdds& KillGraph::jointOdds(const Monster& monster, int highestVictim,
                                                 const std::optional<Monster>& halfway)
{
    const auto [entry, isNew] =
        m_jointOdds.try_emplace({monster.level, monster.tame, highestVictim,
                                 halfway ? std::optional(halfway->level) : std::nullopt});
    JointOdds& joint = entry->second;
    if (!isNew) {
        return joint;
    }
    const GrowthStrategy& strategy = strategyOf(m_game.rules);
    const VictimMix mix = m_prey.mix.upTo(highestVictim);
    for (int victim = 0; victim <= highestVictim; ++victim) {
        const double share = mix.oddsOf(victim);
        if (share == 0) {
            continue;
        }
        const std::vector<double> firsts = strategy.oddsOfCases(monster, victim, m_game.rules);
        const std::vector<double> seconds =
            halfway ? strategy.oddsOfCases(*halfway, victim, m_game.rules) : std::vector{1.0};
        joint.resize(std::max(joint.size(), firsts.size()));
        for (std::size_t first = 0; first < firsts.size(); ++first) {
            joint[first].resize(std::max(joint[first].size(), seconds.size()));
            for (std::size_t second = 0; second < seconds.size(); ++second) {
                joint[first][second] += share * firsts[first] * seconds[second];
            }
        }
    }
    return joint;
}

/// A place that is left over from another state's moves is told by what stands there.
void KillGraph::addOdds(std::vector<Move>& moves, std::size_t state, double odds)
{
    std::size_t& place = m_placeInMoves[state];
    if (place >= moves.size() || moves[place].to != state) {
        place = moves.size();
        moves.push_back({state, 0});
    }
    moves[place].odds += odds;
}

GraphOdds::GraphOdds(KillGraph& graph, const MonsterOdds& starts) : m_graph(graph)
{
    std::vector<KillGraph::Move> first;
    for (const auto& [monster, odds] : starts) {
        first.push_back({graph.stateOf(monster), odds});
    }
    spread(first, 1);
    gather();
}

void GraphOdds::spread(std::span<const KillGraph::Move> moves, double odds)
{
    if (m_next.size() < m_graph.size()) {
        m_next.resize(m_graph.size());
    }
    for (const KillGraph::Move& move : moves) {
        if (m_next[move.to] == 0) {
            m_reached.push_back(move.to);
        }
        m_next[move.to] += odds * move.odds;
    }
}

void GraphOdds::gather()
{
    m_odds.clear();
    for (const std::size_t state : m_reached) {
        if (const double odds = std::exchange(m_next[state], 0); odds > 0) {
            m_odds.push_back({state, odds});
        }
    }
    m_reached.clear();
}

} // namespace grownups
