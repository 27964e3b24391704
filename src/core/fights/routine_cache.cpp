#include "core/fights/routine_cache.h"

#include "core/fights/blow.h"

namespace grownups {

const RoutineCache::Shape& RoutineCache::shape(int attackerLevel, int defenderLevel)
{
    const auto [entry, isNew] = m_shapes.try_emplace({attackerLevel, defenderLevel});
    Shape& found = entry->second;
    if (isNew) {
        found.outcomes = workedOut(tireless(attackerLevel), tireless(defenderLevel));
        found.isOneSided = !m_pairing.defender.blast;
        // What kills outright hides the damage before it, on either side, so it counts as endless.
        int mostDamage = 0;
        for (const auto& [attacker, defender, end, odds] : found.outcomes) {
            found.isOneSided = found.isOneSided && attacker.hp == endlessHp;
            mostDamage = std::max(mostDamage, endlessHp - defender.hp);
            found.mostDrain =
                std::max(found.mostDrain, defender.hp == 0 ? 0 : endlessHp - defender.maxHp);
            if (attacker.hp > 0 || passiveHurts(m_pairing)) {
                found.mostRecoil = std::max(found.mostRecoil, endlessHp - attacker.hp);
            }
        }
        found.isPlain = found.isOneSided && found.mostDrain == 0;
        if (found.mostDrain == 0 && !feedsOnHeat(m_pairing)) {
            found.leastHpForSameLosses = mostDamage + 1;
        }
    }
    return found;
}

int RoutineCache::listingsAbove(int attackerLevel, const Vitals& defender)
{
    const Shape& known = shape(attackerLevel, defender.level);
    const int highest = std::min(defender.maxHp, known.leastHpForSameLosses - 1);
    return known.holdsFor(defender) ? 0 : std::max(0, highest - defender.hp);
}

} // namespace grownups
