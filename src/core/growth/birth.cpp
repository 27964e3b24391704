#include "core/growth/birth.h"

#include "core/growth/growth.h"

namespace grownups {
namespace {

constexpr int typicalHpPerLevel = 4;
constexpr int typicalHpAtLevelZero = 2;

int rollWithin(Range range, Dice& dice)
{
    return range.min - 1 + dice.roll(Die::Birth, range.max - range.min + 1);
}

/// Models `adj_lev`.
BirthLevel levelFromPlace(int base, const Birthplace& place, const GrowthRules& rules)
{
    BirthLevel level;
    level.forDepth = place.depth < base ? -1 : (place.depth - base) / 5;
    level.forHero = std::max(0, place.heroLevel - base) / 4;
    level.highest = std::min(rules.plainCapOf(base), rules.highestLevelLimit);
    level.value = std::clamp(base + level.forDepth + level.forHero, 0, level.highest);
    return level;
}

BirthLevel rollLevel(const Species& species, const Birthplace& place, const RuleSet& rules,
                     Dice& dice)
{
    using Basis = BirthLevel::Basis;
    if (const auto great = greatBaseOf(species, rules)) {
        return {great->level, Basis::GreatBase};
    }
    if (species.is(Trait::SpawnsAtBaseLevel)) {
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
    case PlayerMonsterLevel::LikeAnyOther: break;
    }
    return levelFromPlace(species.baseLevel, place, rules.growth);
}

/// Models `newmonhp`, which the older games have inside `makemon`.
HpFormula rollFormula(const Species& species, int level, bool onPlanes, const RuleSet& rules,
                      Dice& dice)
{
    using Basis = HpFormula::Basis;
    if (species.is(Trait::Golem)) {
        return {.basis = Basis::Golem, .fixed = species.fixedHp};
    }
    if (species.is(Trait::Rider)) {
        return {.basis = Basis::Rider,
                .fixed = rules.birth.riderBonusHp,
                .dice = 10,
                .sides = 8,
                .allOnesBonus = rules.birth.allOnesGetsBonus};
    }
    if (const auto great = greatBaseOf(species, rules)) {
        return {.basis = Basis::GreatBase, .fixed = great->hp};
    }
    if (species.is(Trait::AdultDragon) && rules.birth.dragonsHaveOwnHp) {
        if (onPlanes) {
            return {.basis = Basis::DragonOnPlanes, .fixed = 8 * level};
        }
        return {.basis = Basis::Dragon, .fixed = 4 * level, .dice = level, .sides = 4};
    }
    if (level == 0) {
        return {.basis = Basis::LevelZero,
                .dice = 1,
                .sides = 4,
                .allOnesBonus = rules.birth.allOnesGetsBonus};
    }

    const int sides = rollWithin(rules.birth.hitDieSides.at(indexOf(species.size)), dice);
    if (onPlanes && species.is(Trait::HasHomePlane)) {
        return {.basis = Basis::HomePlane, .multiplier = 3, .dice = level, .sides = sides};
    }
    return {.dice = level,
            .sides = sides,
            .perLevel = rules.birth.perLevelBonusSides > 0 ? level : 0,
            .bonusSides = std::max(1, rules.birth.perLevelBonusSides),
            .allOnesBonus = rules.birth.allOnesGetsBonus};
}

} // namespace

std::optional<GreatBase> greatBaseOf(const Species& species, const RuleSet& rules)
{
    if (species.baseLevel <= highestOrdinaryLevel) {
        return std::nullopt;
    }
    int bonus = 0;
    if (species.is(Trait::Demon) && species.is(Trait::Prince)) {
        bonus = rules.birth.demonPrinceBonusHp;
    } else if (species.is(Trait::Demon) && species.is(Trait::Lord)) {
        bonus = rules.birth.demonLordBonusHp;
    }
    const int hp = 2 * (species.baseLevel - 6) + bonus;
    return GreatBase{bonus, hp, hp / 4};
}

BirthPlan planBirth(const Species& species, const Birthplace& place, const RuleSet& rules,
                    Dice& dice)
{
    const BirthLevel level = rollLevel(species, place, rules, dice);
    HpFormula hp = rollFormula(species, level.value, place.onPlanes, rules, dice);
    hp.tougher = rules.birth.playerMonstersAreTougher && species.is(Trait::PlayerMonster);
    return {level, hp};
}

int hpFrom(const HpFormula& formula, int diceSum, int bonusFace)
{
    int hp = formula.fixed + formula.multiplier * diceSum + formula.perLevel * bonusFace;
    if (formula.allOnesBonus && diceSum == formula.dice) {
        ++hp;
    }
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

    const bool eitherSex = !species.is(Trait::AlwaysMale) && !species.is(Trait::AlwaysFemale)
                           && !species.is(Trait::Neuter);
    const Sex sex = eitherSex && dice.roll(Die::Birth, 2) == 2 ? Sex::Female : species.usualSex();
    return {species.id, sex, plan.level.value,
            hp,         hp,  place.onPlanes && species.is(Trait::HasHomePlane)};
}

Monster typicalMonster(const Species& species, const RuleSet& rules, std::optional<int> level)
{
    const std::optional<GreatBase> great = greatBaseOf(species, rules);
    const int actualLevel = level.value_or(great ? great->level : species.baseLevel);

    int hp = actualLevel == 0 ? typicalHpAtLevelZero : typicalHpPerLevel * actualLevel;
    if (species.is(Trait::Golem)) {
        hp = hpRange.clamp(species.fixedHp);
    } else if (great && actualLevel == great->level) {
        hp = great->hp;
    }
    return {species.id, species.usualSex(), actualLevel, hp, hp};
}

} // namespace grownups
