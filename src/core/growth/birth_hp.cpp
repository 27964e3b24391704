#include "core/growth/birth_hp.h"

#include "core/growth/strategies/hit_dice.h"
#include "core/growth/strategies/par.h"

namespace grownups {
namespace {

using HpBasis = HpFormula::Basis;

constexpr int leastHpByPar = 4;

HpFormula riderFormula(const BirthRules& rules)
{
    return {.basis = HpBasis::Rider,
            .fixed = rules.riderBonusHp,
            .dice = rules.riderDice,
            .sides = 8,
            .allOnesBonus = rules.allOnesGetsBonus && rules.ridersGetAllOnesBonus};
}

/// Half of each die is certain, and on the Planes all of it.
HpFormula dragonFormula(int level, int sides, bool onPlanes)
{
    if (onPlanes) {
        return {.basis = HpBasis::DragonOnPlanes, .fixed = sides * level};
    }
    const int half = std::max(1, sides / 2);
    return {.basis = HpBasis::Dragon, .fixed = half * level, .dice = level, .sides = half};
}

HpFormula classicFormula(const Species& species, int level, bool onPlanes, const RuleSet& all,
                         Dice& dice)
{
    const BirthRules& rules = all.birth;
    if (species.is(Trait::Golem)) {
        return {.basis = HpBasis::Golem, .fixed = species.fixedHp};
    }
    if (species.is(Trait::Rider)) {
        return riderFormula(rules);
    }
    if (const auto great = greatBaseOf(species, all)) {
        return {.basis = HpBasis::GreatBase, .fixed = great->hp};
    }
    if (species.is(Trait::AdultDragon) && rules.dragonHp == DragonHp::Everywhere) {
        return dragonFormula(level, 8, onPlanes);
    }
    if (species.is(Trait::AdultDragon) && rules.dragonHp == DragonHp::OnPlanes && onPlanes) {
        return {.basis = HpBasis::Dragon, .fixed = 7 * level, .dice = level, .sides = 8};
    }
    if (level == 0) {
        return {.basis = HpBasis::LevelZero,
                .dice = 1,
                .sides = rules.levelZeroSides,
                .allOnesBonus = rules.allOnesGetsBonus};
    }
    if (species.is(Trait::QuestLeader) && rules.questLeaderHp > 0) {
        return {
            .basis = HpBasis::QuestLeader, .fixed = rules.questLeaderHp, .dice = 1, .sides = 30};
    }
    const std::size_t size = indexOf(species.size);
    const int sides =
        rules.hitDieSides.at(size) - 1 + dice.roll(Die::Birth, rules.hitDieSpread.at(size) + 1);
    if (onPlanes && species.is(Trait::HasHomePlane)) {
        return {.basis = HpBasis::HomePlane,
                .multiplier = rules.homePlaneFactor,
                .dice = level,
                .sides = sides};
    }
    return {.dice = level,
            .sides = sides,
            .perLevel = rules.perLevelBonusSides > 0 ? level : 0,
            .bonusSides = std::max(1, rules.perLevelBonusSides),
            .allOnesBonus = rules.allOnesGetsBonus};
}

HpFormula formulaByHitDie(const Species& species, int level, bool onPlanes, const RuleSet& rules)
{
    const int sides = hitDieOf(species, rules);
    if (species.is(Trait::PlayerMonster)
        && rules.birth.playerMonsterLevel == PlayerMonsterLevel::OneDie) {
        return {.basis = HpBasis::PlayerMonster, .fixed = 30, .dice = level, .sides = 10};
    }
    if (species.fixedHp > 0) {
        return {.basis = HpBasis::FixedHp,
                .fixed = species.fixedHp,
                .dice = species.is(Trait::FixedPlusDice) ? level : 0,
                .sides = sides};
    }
    if (species.is(Trait::Rider)) {
        return riderFormula(rules.birth);
    }
    if (isBornWithFullHp(species)) {
        return {.basis = HpBasis::FullHp, .fixed = std::max(4, sides * species.baseLevel)};
    }
    if (level == 0) {
        return {.basis = HpBasis::LevelZero, .dice = 1, .sides = std::max(1, sides / 2)};
    }
    if (species.is(Trait::AdultDragon)) {
        return dragonFormula(level, sides, onPlanes);
    }
    if (onPlanes && species.is(Trait::HasHomePlane)) {
        return {.basis = HpBasis::HomePlane,
                .multiplier = rules.birth.homePlaneFactor,
                .dice = level,
                .sides = sides};
    }
    return {.dice = level, .sides = sides};
}

HpFormula formulaAroundPar(const Species& species, int level, bool onPlanes, const RuleSet& rules)
{
    if (species.is(Trait::Golem)) {
        return {.basis = HpBasis::Golem, .fixed = species.fixedHp};
    }
    if (const auto great = greatBaseOf(species, rules)) {
        return {.basis = HpBasis::GreatBase, .fixed = great->hp};
    }
    const int par = Par::of(species, onPlanes, rules.growth).at(level) / (level == 0 ? 2 : 1);
    const bool isHome = onPlanes && species.is(Trait::HasHomePlane);
    return {.basis = HpBasis::AroundPar,
            .fixed = par - par / 4,
            .dice = 1,
            .sides = std::max(1, par / 2),
            .least = leastHpByPar,
            .scale = {isHome ? rules.birth.homePlaneFactor : 1, 1}};
}

int typicalHpByHitDie(const Species& species, int level, const RuleSet& rules)
{
    const int sides = hitDieOf(species, rules);
    int hp = sides * level / 2;
    if (species.fixedHp > 0) {
        hp = species.fixedHp + (species.is(Trait::FixedPlusDice) ? hp : 0);
    } else if (isBornWithFullHp(species)) {
        hp = sides * level;
    }
    return std::max(2, scaledHp(hp, species.hpScale));
}

} // namespace

HpFormula rollHpFormula(const Species& species, int level, bool onPlanes, const RuleSet& rules,
                        Dice& dice)
{
    HpFormula formula;
    switch (rules.growth.kind) {
    case GrowthKind::Rolls: formula = classicFormula(species, level, onPlanes, rules, dice); break;
    case GrowthKind::Credits: formula = formulaAroundPar(species, level, onPlanes, rules); break;
    case GrowthKind::WorthyVictims:
        formula = formulaByHitDie(species, level, onPlanes, rules);
        formula.scale = species.hpScale;
        break;
    }
    formula.tougher = rules.birth.playerMonstersAreTougher && species.is(Trait::PlayerMonster);
    return formula;
}

int typicalHpOf(const Species& species, int level, const RuleSet& rules)
{
    constexpr int hpPerLevel = 4;
    constexpr int hpAtLevelZero = 2;
    if (rules.growth.kind == GrowthKind::WorthyVictims) {
        return typicalHpByHitDie(species, level, rules);
    }
    if (species.is(Trait::Golem)) {
        return species.fixedHp;
    }
    if (const auto great = greatBaseOf(species, rules); great && level == great->level) {
        return great->hp;
    }
    if (rules.growth.kind == GrowthKind::Credits) {
        return std::max(leastHpByPar, Par::of(species, false, rules.growth).at(level));
    }
    return level == 0 ? hpAtLevelZero : hpPerLevel * level;
}

} // namespace grownups
