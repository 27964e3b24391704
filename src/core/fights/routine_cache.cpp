#include "core/fights/routine_cache.h"

namespace grownups {

const RoutineCache::Shape& RoutineCache::shape(int attackerLevel, int defenderLevel)
{
    const auto [entry, isNew] = m_shapes.try_emplace({attackerLevel, defenderLevel});
    Shape& found = entry->second;
    if (isNew) {
        found.outcomes = workedOut(tireless(attackerLevel), tireless(defenderLevel));
        found.isOneSided = !m_pairing.defender.blast;
        for (const auto& [attacker, defender, end, odds] : found.outcomes) {
            found.isOneSided = found.isOneSided && attacker.hp == endlessHp;
            found.mostDrain =
                std::max(found.mostDrain, defender.hp == 0 ? 0 : endlessHp - defender.maxHp);
            found.mostRecoil =
                std::max(found.mostRecoil, attacker.hp == 0 ? 0 : endlessHp - attacker.hp);
        }
        found.isPlain = found.isOneSided && found.mostDrain == 0;
    }
    return found;
}

} // namespace grownups
