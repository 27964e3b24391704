#include "core/odds/dice.h"

#include <algorithm>

namespace grownups {

int LuckyDice::roll(Die die, int sides)
{
    const std::uint32_t earlierRolls = m_timesRolled.at(static_cast<std::size_t>(die))++;
    if (m_chosen && earlierRolls == 0 && (die == Die::Gain || die == Die::Bonus)) {
        return std::clamp(die == Die::Gain ? m_chosen->gain : m_chosen->bonus, 1, sides);
    }
    // The first roll has the die's own luck, which is what saved histories were played with.
    Random luck = m_luck.fork(static_cast<std::uint64_t>(die));
    return earlierRolls == 0 ? luck.roll(sides) : luck.fork(earlierRolls).roll(sides);
}

int EveryRoll::roll(Die die, int sides)
{
    if (die == m_ignored) {
        return 1;
    }
    if (m_position == m_rolls.size()) {
        m_rolls.push_back({die, 1, sides});
    }
    return m_rolls[m_position++].face;
}

Fraction EveryRoll::odds() const
{
    std::int64_t ways = 1;
    for (const Roll& roll : m_rolls) {
        ways = checkedProduct(ways, roll.sides);
    }
    return {1, ways};
}

int EveryRoll::faceOf(Die die) const
{
    const auto found = std::ranges::find(m_rolls, die, &Roll::die);
    return found == m_rolls.end() ? 0 : found->face;
}

bool EveryRoll::next()
{
    // An odometer, but later dice are forgotten: their sides may depend on earlier faces.
    m_position = 0;
    while (!m_rolls.empty() && m_rolls.back().face == m_rolls.back().sides) {
        m_rolls.pop_back();
    }
    if (m_rolls.empty()) {
        return false;
    }
    ++m_rolls.back().face;
    return true;
}

} // namespace grownups
