#include "core/growth/birth_odds.h"

#include "core/growth/birth_hp.h"
#include "core/odds/chances.h"

#include <cmath>

namespace grownups {
namespace {

double meanHp(const HpFormula& formula)
{
    const std::vector<double> odds = sumOdds(formula.dice, formula.sides);
    double mean = 0;
    for (std::size_t sum = 0; sum < odds.size(); ++sum) {
        for (int bonus = 1; bonus <= formula.bonusSides; ++bonus) {
            mean += odds[sum] * hpFrom(formula, static_cast<int>(sum), bonus);
        }
    }
    return mean / formula.bonusSides;
}

/// Drops the noise of adding doubles, so that a mean of 97.5 reads as that.
double tidy(double mean)
{
    constexpr double scale = 1e10;
    return std::round(mean * scale) / scale;
}

struct Weighted {
    BirthPlan plan;
    Fraction odds;
};

/// By level, then by the size of the hit die.
using Plans = std::map<std::pair<int, int>, Weighted>;

Plans birthPlansOf(const Species& species, const Birthplace& place, const RuleSet& rules,
                   std::optional<int> level = {})
{
    Plans plans;
    EveryRoll dice;
    do {
        const BirthPlan plan =
            level ? BirthPlan{{*level}, rollHpFormula(species, *level, place.onPlanes, rules, dice)}
                  : planBirth(species, place, rules, dice);
        Weighted& entry = plans[{plan.level.value, plan.hp.sides}];
        entry.plan = plan;
        entry.odds += dice.odds();
    } while (dice.next());
    return plans;
}

} // namespace

NewbornOdds newbornOddsOf(const Species& species, const Birthplace& place, const RuleSet& rules,
                          std::optional<int> level)
{
    NewbornOdds odds;
    for (const auto& [key, entry] : birthPlansOf(species, place, rules, level)) {
        const HpFormula& formula = entry.plan.hp;
        const std::vector<double> sums = sumOdds(formula.dice, formula.sides);
        for (int sum = formula.dice; sum < std::ssize(sums); ++sum) {
            const double chance =
                entry.odds.toDouble() * sums[static_cast<std::size_t>(sum)] / formula.bonusSides;
            for (int bonus = 1; bonus <= formula.bonusSides; ++bonus) {
                odds[{entry.plan.level.value, hpFrom(formula, sum, bonus)}] += chance;
            }
        }
    }
    return odds;
}

BirthOdds birthOddsOf(const Species& species, const Birthplace& place, const RuleSet& rules)
{
    const Plans plans = birthPlansOf(species, place, rules);
    BirthOdds result{.lowest = plans.begin()->second.plan, .highest = plans.rbegin()->second.plan};
    result.level.range = {result.lowest.level.value, result.highest.level.value};
    result.maxHp.range = {hpRange.max, hpRange.min};
    for (const auto& [key, entry] : plans) {
        const HpFormula& hp = entry.plan.hp;
        Range& range = result.maxHp.range;
        range = {std::min(range.min, hpFrom(hp, hp.dice, 1)),
                 std::max(range.max, hpFrom(hp, hp.dice * hp.sides, hp.bonusSides))};
        result.level.mean += entry.odds.toDouble() * entry.plan.level.value;
        result.maxHp.mean += entry.odds.toDouble() * meanHp(entry.plan.hp);
    }
    result.level.mean = tidy(result.level.mean);
    result.maxHp.mean = tidy(result.maxHp.mean);
    return result;
}

} // namespace grownups
