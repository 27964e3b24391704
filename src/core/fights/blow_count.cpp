#include "core/fights/blow_count.h"

#include <numeric>
#include <span>
#include <utility>

namespace grownups {

BlowCount::BlowCount(Distribution damage, int mostBlows, double negligible)
    : m_damage(std::move(damage)), m_mostBlows(mostBlows), m_negligible(negligible)
{
}

void BlowCount::add(const Distribution& hp, int leastToFight)
{
    // Both are indexed by HP.
    std::vector<double> now(static_cast<std::size_t>(hp.range().max) + 1);
    std::vector<double> next;
    for (std::size_t left = 1; left < now.size(); ++left) {
        now[left] = hp.oddsOf(static_cast<int>(left));
    }
    const std::size_t least = std::min(static_cast<std::size_t>(leastToFight), now.size());

    for (std::size_t blows = 0;; ++blows) {
        m_stages.resize(std::max(m_stages.size(), blows + 1));
        double fights = 0;
        double hpSum = 0;
        for (std::size_t left = least; left < now.size(); ++left) {
            fights += now[left];
            hpSum += now[left] * static_cast<double>(left);
        }
        const std::span tooHurt = std::span(now).first(least).subspan(1);
        m_stages[blows].givesUp += std::reduce(tooHurt.begin(), tooHurt.end());
        m_stages[blows].fights += fights;
        m_stages[blows].hpSum += hpSum;
        if (fights < m_negligible || std::cmp_equal(blows, m_mostBlows)) {
            m_isComplete = m_isComplete && fights < m_negligible;
            return;
        }
        // Each blow takes at least its least damage, so the highest HP need no more room.
        const auto leastLost = std::min(now.size(), static_cast<std::size_t>(m_damage.range().min));
        next.assign(std::max(least, now.size() - leastLost), 0);
        for (int damage = m_damage.range().min; damage <= m_damage.range().max; ++damage) {
            const double odds = m_damage.oddsOf(damage);
            const auto lost = static_cast<std::size_t>(damage);
            for (std::size_t left = std::max(least, lost + 1); odds > 0 && left < now.size();
                 ++left) {
                next[left - lost] += odds * now[left];
            }
        }
        now.swap(next);
    }
}

} // namespace grownups
