#include "core/fights/routine_odds.h"

#include <map>

namespace grownups {

namespace {

using ExchangeOdds = std::map<Exchange, double>;

RoutineEnd endOf(const Exchange& exchange)
{
    if (exchange.isKnockedAway) {
        return RoutineEnd::KnockedAway;
    }
    return exchange.anyHit || exchange.attacker.hp == 0 || exchange.defender.hp == 0
               ? RoutineEnd::Hit
               : RoutineEnd::Miss;
}

/// Takes some exchanges through one more attack. `simplify` may drop what will not matter, so that
/// more of them merge.
template <class Simplify>
ExchangeOdds afterAttack(const Pairing& pairing, std::size_t place, const ExchangeOdds& before,
                         EveryChance& dice, Budget& budget, Simplify simplify)
{
    ExchangeOdds after;
    for (const auto& [exchange, odds] : before) {
        do {
            Exchange next =
                exchange.isOver() ? exchange : makeAttack(pairing, place, exchange, dice);
            const double chance = odds * dice.odds();
            simplify(next, chance);
            const auto [merged, isNew] = after.try_emplace(next, 0);
            merged->second += chance;
            budget.spend(isNew ? stepsPerKeptOutcome : 1);
        } while (dice.next());
    }
    return after;
}

} // namespace

RoutineOdds routineOddsOf(const Pairing& pairing, const Exchange& start, Budget& budget)
{
    const std::size_t attacks = pairing.attacker.attacks.size();
    const bool looksBack =
        pairing.attacker.has(AttackKind::Hug) || pairing.attacker.has(AttackKind::Spit);
    EveryChance dice;
    ExchangeOdds exchanges{{start, 1}};
    for (std::size_t place = 0; place < attacks; ++place) {
        const bool isLast = place + 1 == attacks;
        exchanges =
            afterAttack(pairing, place, exchanges, dice, budget, [&](Exchange& next, double) {
                if (isLast || !looksBack || next.isOver()) {
                    next.lastHit = next.lastTwoHit = false;
                }
                if (isLast || next.isOver()) {
                    next.foundNoBrain = false;
                    next.anyHit = endOf(next) != RoutineEnd::Miss;
                }
            });
    }
    RoutineOdds outcomes;
    outcomes.reserve(exchanges.size());
    for (const auto& [exchange, odds] : exchanges) {
        outcomes.push_back({exchange.attacker, exchange.defender, endOf(exchange), odds});
    }
    return outcomes;
}

double damagePerTurn(const Species& species, int level, const Game& game)
{
    const Species yardstick{.armorClass = yardstickArmorClass};
    const Fighter attacker(species, nullptr, game.rules.fights);
    const Fighter defender(yardstick, nullptr, game.rules.fights);
    const Exchange start{tireless(level), tireless(1)};
    // The foe is healed after each attack, so the few exchanges that differ keep any dice within
    // the budget.
    Budget budget(neverStop, {.steps = std::numeric_limits<std::int64_t>::max()});
    EveryChance dice;
    ExchangeOdds exchanges{{start, 1}};
    double damage = 0;
    for (std::size_t place = 0; place < attacker.attacks.size(); ++place) {
        exchanges = afterAttack({attacker, defender, game}, place, exchanges, dice, budget,
                                [&](Exchange& next, double odds) {
                                    damage += next.defender.hp > 0
                                                  ? odds * (endlessHp - next.defender.hp)
                                                  : 0;
                                    next.defender = start.defender;
                                });
    }
    // One that explodes does so only once, however fast it is.
    const double routines = static_cast<double>(species.speed) / pointsPerMove;
    return damage * (attacker.has(AttackKind::Explode) ? std::min(1.0, routines) : routines);
}

} // namespace grownups
