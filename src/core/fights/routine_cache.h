#pragma once

#include "core/fights/routine_odds.h"

#include <map>

namespace grownups {

/// The outcomes of one side's routine from any state, worked out as seldom as possible.
class RoutineCache
{
public:
    RoutineCache(const Pairing& pairing, Budget& budget) : m_pairing(pairing), m_budget(budget) {}

    /// The routine between two monsters of endless HP.
    struct Shape {
        /// Whether it takes the same from this defender. A drain stops short of a maximum HP that
        /// is as low as the level.
        bool holdsFor(const Vitals& defender) const
        {
            return isOneSided && (mostDrain == 0 || defender.maxHp - mostDrain > defender.level);
        }

        RoutineOdds outcomes;
        /// It costs the attacker nothing, so it takes the same from the defender whatever the HP.
        bool isOneSided = false;
        /// And all that it takes is HP.
        bool isPlain = false;
        int mostDrain = 0; ///< Of the defender's maximum HP.
        /// An attacker with more HP than this is never stopped by the defender's passive.
        int mostRecoil = 0;
        /// With this much HP the defender outlives any damage, so both lose what the tireless do.
        int leastHpForSameLosses = endlessHp;
    };

    const Shape& shape(int attackerLevel, int defenderLevel);

    /// For how many higher HP of this defender a tireless attacker's routine must be listed anew.
    int listingsAbove(int attackerLevel, const Vitals& defender);

    /// Calls `take` with each outcome. Equal ones may come apart.
    template <class Take>
    void forEachOutcome(const Vitals& attacker, const Vitals& defender, Take take)
    {
        const Shape& known = shape(attacker.level, defender.level);
        if (known.holdsFor(defender)) {
            forEachOneSided(known, attacker, defender, take);
        } else if (attacker.hp == endlessHp && defender.hp >= known.leastHpForSameLosses) {
            for (const RoutineOutcome& outcome : known.outcomes) {
                take(RoutineOutcome{outcome.attacker, afterSameLoss(defender, outcome.defender),
                                    outcome.end, outcome.odds});
            }
        } else {
            std::ranges::for_each(workedOut(attacker, defender), take);
        }
    }

private:
    template <class Take>
    static void forEachOneSided(const Shape& known, const Vitals& attacker, const Vitals& defender,
                                Take take)
    {
        double deaths = 0;
        for (const RoutineOutcome& outcome : known.outcomes) {
            if (const Vitals after = afterSameLoss(defender, outcome.defender); after.hp > 0) {
                take(RoutineOutcome{attacker, after, outcome.end, outcome.odds});
            } else {
                deaths += outcome.odds;
            }
        }
        if (deaths > 0) {
            take(RoutineOutcome{attacker, slain, RoutineEnd::Hit, deaths});
        }
    }

    RoutineOdds workedOut(const Vitals& attacker, const Vitals& defender)
    {
        return routineOddsOf(m_pairing, {attacker, defender}, m_budget);
    }

    Pairing m_pairing;
    Budget& m_budget;
    std::map<std::pair<int, int>, Shape> m_shapes;
};

} // namespace grownups
