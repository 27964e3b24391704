#include "core/growth/birth.h"

#include "core/growth/birth_hp.h"
#include "core/growth/growth.h"
#include "core/growth/strategies/hit_dice.h"

namespace grownups {
namespace {

int rollWithin(Range range, Dice& dice)
{
    return range.min - 1 + dice.roll(Die::Birth, range.max - range.min + 1);
}

/// Models `adj_lev`.
BirthLevel levelFromPlace(const Species& species, const Birthplace& place, const RuleSet& rules)
{
    const int base = species.baseLevel;
    const bool byHitDie = rules.growth.kind == GrowthKind::WorthyVictims;
    BirthLevel level{.pace = byHitDie && species.is(Trait::FastScaling) ? 2 : 1};
    level.forDepth = place.depth < base ? -1 : level.pace * (place.depth - base) / 5;
    level.forHero =
        rules.birth.heroLevelCounts ? level.pace * std::max(0, place.heroLevel - base) / 4 : 0;
    level.highest =
        std::min(byHitDie ? speciesLimitOf(species, rules).value : rules.growth.plainCapOf(base),
                 rules.growth.highestLevelLimit);
    level.value = std::clamp(base + level.forDepth + level.forHero, 0, level.highest);
    return level;
}

BirthLevel movedTowardHero(BirthLevel level, int heroLevel, Dice& dice)
{
    if (const int gap = heroLevel - level.value + 1; gap > 0) {
        level.value = std::max(1, level.value + dice.roll(Die::Birth, 2 * gap) - gap);
        level.isMovedTowardHero = true;
    }
    return level;
}

BirthLevel rollLevel(const Species& species, const Birthplace& place, const RuleSet& rules,
                     Dice& dice)
{
    using Basis = BirthLevel::Basis;
    if (const auto great = greatBaseOf(species, rules)) {
        return {great->level, Basis::GreatBase};
    }
    if (species.is(Trait::SpawnsAtBaseLevel) || species.baseLevel > highestOrdinaryLevel) {
        return {species.baseLevel, Basis::AlwaysBase};
    }
    switch (species.is(Trait::PlayerMonster) ? rules.birth.playerMonsterLevel
                                             : PlayerMonsterLevel::LikeAnyOther) {
    case PlayerMonsterLevel::FromHeroAndDepth: {
        const int forHero = rollWithin({0, place.heroLevel / 2}, dice);
        const int forDepth = rollWithin({0, place.depth}, dice) / 2;
        return {2 + forHero + forDepth, Basis::FromHeroAndDepth};
    }
    case PlayerMonsterLevel::NearHero:
        return {heroLevelRange.clamp(place.heroLevel + rollWithin({-2, 2}, dice)), Basis::NearHero};
    case PlayerMonsterLevel::OneDie: {
        const bool isLate = place.onPlanes && rules.growth.kind == GrowthKind::Credits;
        return {(isLate ? 14 : 0) + dice.roll(Die::Birth, 16), Basis::OneDie};
    }
    case PlayerMonsterLevel::LikeAnyOther: break;
    }
    const BirthLevel level = levelFromPlace(species, place, rules);
    return species.is(Trait::Eladrin) && rules.growth.kind == GrowthKind::WorthyVictims
               ? movedTowardHero(level, place.heroLevel, dice)
               : level;
}

} // namespace

std::optional<GreatBase> greatBaseOf(const Species& species, const RuleSet& rules)
{
    if (species.baseLevel <= highestOrdinaryLevel
        || rules.growth.kind == GrowthKind::WorthyVictims) {
        return std::nullopt;
    }
    int bonus = 0;
    if (species.is(Trait::Demon) && species.is(Trait::Prince)) {
        bonus = rules.birth.demonPrinceBonusHp;
    } else if (species.is(Trait::Demon) && species.is(Trait::Lord)) {
        bonus = rules.birth.demonLordBonusHp;
    }
    const int hp = 2 * (species.baseLevel - 6) + bonus;
    return GreatBase{bonus, hp, levelRange.clamp(hp / 4)};
}

BirthPlan planBirth(const Species& species, const Birthplace& place, const RuleSet& rules,
                    Dice& dice)
{
    const BirthLevel level = rollLevel(species, place, rules, dice);
    return {level, rollHpFormula(species, level.value, place.onPlanes, rules, dice)};
}

int highestBirthLevel(const Species& species, const Birthplace& place, const RuleSet& rules)
{
    TopFaces dice;
    return planBirth(species, place, rules, dice).level.value;
}

int hpFrom(const HpFormula& formula, int diceSum, int bonusFace)
{
    int hp = formula.fixed + formula.multiplier * diceSum + formula.perLevel * bonusFace;
    if (formula.allOnesBonus && diceSum == formula.dice) {
        ++hp;
    }
    hp = scaledHp(std::max(formula.least, hp), formula.scale);
    return hpRange.clamp(formula.tougher ? (5 * hp + 1) / 4 : hp);
}

Monster rollNewborn(const Species& species, const Birthplace& place, const RuleSet& rules,
                    Dice& dice)
{
    const BirthPlan plan = planBirth(species, place, rules, dice);
    int diceSum = 0;
    for (int die = 0; die < plan.hp.dice; ++die) {
        diceSum += dice.roll(Die::Birth, plan.hp.sides);
    }
    const int hp = hpFrom(plan.hp, diceSum, dice.roll(Die::Birth, plan.hp.bonusSides));

    const bool isFemale = species.hasEitherSex() && dice.roll(Die::Birth, 2) == 2;
    return {.species = species.id,
            .sex = isFemale ? Sex::Female : species.usualSex(),
            .level = plan.level.value,
            .hp = hp,
            .maxHp = hp,
            .onHomePlane = place.onPlanes && species.is(Trait::HasHomePlane),
            .tame = !rules.circumstances.untamed};
}

Monster typicalMonster(const Species& species, const RuleSet& rules, std::optional<int> level)
{
    const std::optional<GreatBase> great = greatBaseOf(species, rules);
    const int actualLevel = level.value_or(great ? great->level : species.baseLevel);
    const int hp = hpRange.clamp(typicalHpOf(species, actualLevel, rules));
    return {.species = species.id,
            .sex = species.usualSex(),
            .level = actualLevel,
            .hp = hp,
            .maxHp = hp,
            .tame = !rules.circumstances.untamed};
}

} // namespace grownups
