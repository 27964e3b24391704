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

/// Goes through every way, but gives each sum as one of the two whole numbers around its mean. That
/// leaves a mean of damage as it is, and takes no time however many the dice.
class EveryChanceByMeans final : public Chances
{
public:
    bool happens(int times, int outOf) override { return m_every.happens(times, outOf); }
    int sum(int dice, int sides) override
    {
        const int twice = sides > 0 ? dice * (sides + 1) : 0;
        return twice / 2 + (happens(twice % 2, 2) ? 1 : 0);
    }
    double odds() const { return m_every.odds(); }
    bool next() { return m_every.next(); }

private:
    EveryChance m_every;
};

/// Takes some exchanges through one more attack. `simplify` may drop what will not matter, so that
/// more of them merge.
template <class Every, class Simplify>
ExchangeOdds afterAttack(const Pairing& pairing, std::size_t place, const ExchangeOdds& before,
                         Every& dice, Budget& budget, Simplify simplify)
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
    // The odds of a sum of dice take time by the square of its range.
    constexpr int additionsPerStep = 64;
    for (const Fighter* side : {&pairing.attacker, &pairing.defender}) {
        for (const KnownAttack& attack : side->attacks) {
            const std::int64_t range = std::int64_t{attack.dice} * attack.sides;
            budget.spend(range * range / additionsPerStep);
        }
    }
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

std::optional<double> damagePerTurn(const Species& species, int level, const Game& game)
{
    const Species yardstick{.armorClass = yardstickArmorClass};
    const Fighter attacker(species, nullptr, game.rules.fights);
    if (attacker.has(AttackKind::Explode)) {
        return std::nullopt;
    }
    const Fighter defender(yardstick, nullptr, game.rules.fights);
    const Exchange start{tireless(level), tireless(1)};
    // The foe is healed after each attack, so only a few exchanges differ.
    Budget budget;
    EveryChanceByMeans dice;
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
    return damage * species.speed / pointsPerMove;
}

} // namespace grownups
