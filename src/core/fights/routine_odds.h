#pragma once

#include "core/fights/budget.h"
#include "core/fights/routine.h"

namespace grownups {

/// How a routine ended, if both are alive.
enum class RoutineEnd : std::uint8_t { Miss, Hit, KnockedAway };

struct RoutineOutcome {
    Vitals attacker;
    Vitals defender;
    RoutineEnd end = RoutineEnd::Miss; ///< After a death it is always a hit.
    double odds = 0;
};

using RoutineOdds = std::vector<RoutineOutcome>;

/// Every outcome of one routine, equal ones merged. It runs the rule itself, one attack at a time.
RoutineOdds routineOddsOf(const Pairing& pairing, const Exchange& start, Budget& budget);

/// More HP than any routine can take, but for what kills outright.
inline constexpr int endlessHp = 100'000'000;

/// A fighter that no damage can kill, so that a routine's whole cost can be read off it.
constexpr Vitals tireless(int level)
{
    return {level, endlessHp, endlessHp};
}

/// What is left of a fighter that loses as much as a tireless one did.
constexpr Vitals afterSameLoss(const Vitals& fighter, const Vitals& tirelessAfter)
{
    const int hp = fighter.hp - (endlessHp - tirelessAfter.hp);
    return hp <= 0
               ? slain
               : Vitals{tirelessAfter.level, hp, fighter.maxHp - (endlessHp - tirelessAfter.maxHp)};
}

/// The foe that damage a turn is measured on is of middle size, resists nothing and has this armor
/// class.
inline constexpr int yardstickArmorClass = 5;

/// The damage that a bare monster does to that foe in a turn, on average. What kills outright is
/// not counted. Nothing for one that explodes, since it attacks only once.
std::optional<double> damagePerTurn(const Species& species, int level, const Game& game);

} // namespace grownups
