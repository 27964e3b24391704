#include "core/growth/strategies/hit_dice.h"

#include "core/growth/strategies/growth_step.h"

namespace grownups {
namespace {

using NumberByTrait = std::pair<Trait, int>;

std::optional<int> firstThatApplies(const Species& species,
                                    std::initializer_list<NumberByTrait> numbers)
{
    for (const auto& [trait, number] : numbers) {
        if (species.is(trait)) {
            return number;
        }
    }
    return std::nullopt;
}

} // namespace

int hitDieOf(const Species& species, const RuleSet& rules)
{
    constexpr int largestDie = 20;
    if (species.is(Trait::HitDie8)) {
        return 8;
    }
    const int sides =
        firstThatApplies(species,
                         {{Trait::HitDie4, 4}, {Trait::HitDie16, 16}, {Trait::HitDie20, 20}})
            .value_or(rules.birth.hitDieSides.at(indexOf(species.size)));
    return sides + (species.hasCentaurShape() && sides != largestDie ? 2 : 0)
           + firstThatApplies(species, {{Trait::Elf, 3}, {Trait::Drow, 2}}).value_or(0);
}

int scaledHp(int hp, Fraction scale)
{
    return scale == Fraction(1, 3) ? (hp + 2) / 3 : hp * scale.numerator() / scale.denominator();
}

LevelLimit speciesLimitOf(const Species& species, const RuleSet& rules)
{
    using Basis = LevelLimit::Basis;
    constexpr Range insightLimits{5, 45};
    const int base = species.baseLevel;
    if (const auto own = firstThatApplies(species, {{Trait::Limit20, 20},
                                                    {Trait::Limit30, 30},
                                                    {Trait::Limit45, 45},
                                                    {Trait::Limit60, 60}})) {
        return {*own, Basis::OwnOfSpecies, base};
    }
    if (species.is(Trait::LimitByInsight)) {
        return {insightLimits.clamp(rules.circumstances.insight), Basis::Insight, base};
    }
    if (base > highestOrdinaryLevel) {
        return {base, Basis::GreatBase, base};
    }
    return withinBounds(limitByBaseLevel(species, rules.growth), rules.growth);
}

} // namespace grownups
