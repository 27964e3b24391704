#include "core/fights/routine_odds.h"

#include "core/fights/blow.h"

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

void merge(ExchangeOdds& all, const Exchange& exchange, double odds, Budget& budget)
{
    const auto [merged, isNew] = all.try_emplace(exchange, 0);
    merged->second += odds;
    budget.spend(isNew ? stepsPerKeptOutcome : 1);
}

/// Takes some exchanges through one more attack. `simplify` may drop what will not matter, so that
/// more of them merge.
template <class Every, class Simplify>
ExchangeOdds afterAttack(const Pairing& pairing, std::size_t place, const ExchangeOdds& before,
                         Every& dice, Budget& budget, Simplify simplify)
{
    ExchangeOdds after;
    for (const auto& [exchange, odds] : before) {
        do {
            Exchange next = exchange;
            if (!next.isOver()) {
                makeAttack(pairing, place, next, dice);
            }
            const double chance = odds * dice.odds();
            simplify(next, chance);
            merge(after, next, chance, budget);
        } while (dice.next());
    }
    return after;
}

/// The same for fighters that began tireless. The attack takes as much whatever they have lost so
/// far, so its dice are gone through once for all the exchanges that differ only in that.
template <class Simplify>
ExchangeOdds afterTirelessAttack(const Pairing& pairing, std::size_t place,
                                 const ExchangeOdds& before, EveryChance& dice, Budget& budget,
                                 Simplify simplify)
{
    std::map<Exchange, ExchangeOdds> listed;
    ExchangeOdds after;
    for (const auto& [exchange, odds] : before) {
        Exchange rested = exchange;
        for (Vitals* side : {&rested.attacker, &rested.defender}) {
            *side = side->hp == 0 ? slain : tireless(side->level);
        }
        ExchangeOdds& ways = listed[rested];
        if (ways.empty()) {
            ways = afterAttack(pairing, place, {{rested, 1}}, dice, budget, simplify);
        }
        for (const auto& [way, chance] : ways) {
            Exchange next = way;
            next.attacker = afterSameLoss(exchange.attacker, way.attacker);
            next.defender = afterSameLoss(exchange.defender, way.defender);
            merge(after, next, odds * chance, budget);
        }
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
    const bool areTireless =
        start.attacker.hp == endlessHp && start.defender.hp == endlessHp && !feedsOnHeat(pairing);
    ExchangeOdds exchanges{{start, 1}};
    for (std::size_t place = 0; place < attacks; ++place) {
        const bool isLast = place + 1 == attacks;
        const auto simplify = [&](Exchange& next, double /*odds*/) {
            if (isLast || !looksBack || next.isOver()) {
                next.lastHit = next.lastTwoHit = false;
            }
            if (isLast || next.isOver()) {
                next.foundNoBrain = false;
                next.anyHit = endOf(next) != RoutineEnd::Miss;
            }
        };
        exchanges = areTireless && exchanges.size() > 1
                        ? afterTirelessAttack(pairing, place, exchanges, dice, budget, simplify)
                        : afterAttack(pairing, place, exchanges, dice, budget, simplify);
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
