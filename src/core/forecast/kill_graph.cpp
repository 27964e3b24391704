#include "core/forecast/kill_graph.h"

#include "core/growth/strategies/growth_strategy.h"

#include <numeric>

namespace grownups {
namespace {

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
    for (std::size_t first = 0; first < firstRound.size(); ++first) {
        if (firstRound[first].front() == 0) {
            continue;
        }
        const std::size_t halfway =
            hasTwoRounds ? afterCases(state, first + 1).back() : afterCase(state, first);
        if (!hasTwoRounds || monsterAt(halfway).dead) {
            m_tally.add(halfway, firstRound[first].front());
            continue;
        }
        if (m_states[halfway].hasAmpleHp) {
            // This case and all later ones end alike, whatever the second round brings.
            double rest = 0;
            for (const std::vector<double>& later : std::span(firstRound).subspan(first)) {
                rest += later.front();
            }
            m_tally.add(afterCases(halfway, 1).front(), rest);
            break;
        }
        addSecondRound(halfway, jointOdds(monster, highestVictim, monsterAt(halfway))[first]);
    }
    std::vector<Move>& moves = m_states[state].moves;
    m_tally.takeInto(moves);
    // Rounding must not make or lose odds over thousands of kills.
    if (moves.size() == 1) {
        moves.front().odds = 1;
    }
    return moves;
}

void KillGraph::addSecondRound(std::size_t halfway, std::span<const double> odds)
{
    const std::span<const std::size_t> after = afterCases(halfway, odds.size());
    const std::size_t last = after.size() - 1;
    for (std::size_t second = 0; second < last; ++second) {
        m_tally.add(after[second], odds[second]);
    }
    const std::span<const double> rest = odds.subspan(last);
    m_tally.add(after[last], std::reduce(rest.begin(), rest.end()));
}

std::size_t KillGraph::afterCase(std::size_t state, std::size_t place)
{
    return stateOf(strategyOf(m_game.rules).afterCase(monsterAt(state), place, m_game));
}

/// Where the first `count` cases lead. They are kept, since with two rounds they are asked for
/// again and again. The list ends early at a state with ample HP, where all later cases lead too.
std::span<const std::size_t> KillGraph::afterCases(std::size_t state, std::size_t count)
{
    // Finding a new state can move the others, so the list is taken out meanwhile.
    std::vector<std::size_t> known = std::move(m_states[state].afterCases);
    while (known.size() < count && (known.empty() || !m_states[known.back()].hasAmpleHp)) {
        known.push_back(afterCase(state, known.size()));
    }
    const std::span<const std::size_t> all = m_states[state].afterCases = std::move(known);
    return all.first(std::min(count, all.size()));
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

GraphOdds::GraphOdds(KillGraph& graph, const MonsterOdds& starts) : m_graph(graph)
{
    for (const auto& [monster, odds] : starts) {
        m_next.add(graph.stateOf(monster), odds);
    }
    m_next.takeInto(m_odds);
}

} // namespace grownups
