#include "core/forecast/kill_chain.h"

#include "core/growth/caps.h"

#include <numeric>

namespace grownups {

bool keepsToOnePath(const Monster& monster, const RuleSet& rules)
{
    return rules.growth.kind == GrowthKind::Rolls && !growsOnEveryKill(monster, rules.growth);
}

KillChain::KillChain(const MonsterOdds& starts, const Prey& prey, const Game& game,
                     const std::optional<Goal>& goal)
    : m_game(game)
{
    std::vector<Monster> exits;
    for (const auto& [start, odds] : starts) {
        for (Monster monster = start;;) {
            const Monster top = topOf(monster);
            const auto [known, isNew] = m_rungByTop.try_emplace(top, m_rungs.size());
            if (!isNew) {
                int& lowest = m_rungs[known->second].lowestHp;
                lowest = std::min(lowest, monster.maxHp);
                break;
            }
            const Rung& rung = m_rungs.emplace_back(
                Rung{.top = top,
                     .lowestHp = monster.maxHp,
                     .die = dieFor(top, prey, top.dead || (goal && goal->isMetBy(top)))});
            monster = exits.emplace_back(facesOf(rung).empty() ? top : strideByKills(top, game));
        }
    }
    for (std::size_t index = 1; index < m_rungs.size(); ++index) {
        m_rungs[index].first = m_rungs[index - 1].last() + 1;
    }
    for (std::size_t index = 0; index < m_rungs.size(); ++index) {
        m_rungs[index].exit = stateOf(exits[index]);
    }
}

std::size_t KillChain::rungOf(std::size_t state) const
{
    return static_cast<std::size_t>(std::ranges::upper_bound(m_rungs, state, {}, &Rung::first)
                                    - m_rungs.begin())
           - 1;
}

Monster KillChain::monsterAt(std::size_t state) const
{
    const Rung& rung = m_rungs[rungOf(state)];
    Monster monster = rung.top;
    monster.hp = monster.maxHp = rung.lowestHp + static_cast<int>(state - rung.first);
    return monster;
}

std::size_t KillChain::stateOf(const Monster& monster) const
{
    const Rung& rung = m_rungs[m_rungByTop.at(topOf(monster))];
    return rung.first + static_cast<std::size_t>(monster.maxHp - rung.lowestHp);
}

double KillChain::oddsAbove(const Rung& rung, std::size_t gain) const
{
    const std::vector<double>& above = m_dice[rung.die].above;
    return gain < above.size() ? above[gain] : 0;
}

std::vector<KillChain::Move> KillChain::movesFrom(std::size_t state) const
{
    const Rung& rung = m_rungs[rungOf(state)];
    const std::span<const double> faces = facesOf(rung);
    if (faces.empty()) {
        return {{state, 1}};
    }
    std::vector<Move> moves;
    const std::size_t room = rung.last() - state;
    for (std::size_t gain = 1; gain <= std::min(room, faces.size()); ++gain) {
        moves.push_back({state + gain, faces[gain - 1]});
    }
    if (const double passes = oddsAbove(rung, room); passes > 0) {
        const auto same = std::ranges::find(moves, rung.exit, &Move::to);
        (same != moves.end() ? *same : moves.emplace_back(Move{rung.exit, 0})).odds += passes;
    }
    return moves;
}

Monster KillChain::topOf(const Monster& monster) const
{
    Monster top = monster;
    // One that is already past its threshold is a rung of its own.
    if (!monster.dead) {
        top.maxHp = std::max(monster.maxHp, thresholdOf(monster, m_game).value);
    }
    top.hp = top.maxHp;
    return top;
}

std::size_t KillChain::dieFor(const Monster& monster, const Prey& prey, bool stays)
{
    int highest = prey.mix.highest();
    if (stays) {
        highest = -1;
    } else if (prey.petOnly) {
        highest = std::min(highest, highestAttacked(monster, m_game));
    }
    const auto known = std::ranges::find(m_dice, highest, &GainDie::highestVictim);
    if (known != m_dice.end()) {
        return static_cast<std::size_t>(known - m_dice.begin());
    }

    GainDie die{highest, prey.mix.upTo(highest).faceOdds(), {}};
    die.above.resize(die.faces.size());
    std::partial_sum(die.faces.rbegin(), die.faces.rend(), die.above.rbegin());
    // Rounding must not make or lose odds over thousands of kills.
    if (!die.above.empty()) {
        die.above.front() = 1;
    }
    m_dice.push_back(std::move(die));
    return m_dice.size() - 1;
}

} // namespace grownups
