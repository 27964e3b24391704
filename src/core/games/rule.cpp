#include "core/games/rule.h"

namespace grownups {
namespace {

template <class AnyRules, class Visitor>
auto visitRule(AnyRules& rules, Rule rule, Visitor visit)
{
    switch (rule) {
    case Rule::HpPerLevel: return visit(rules.growth.hpPerLevel);
    case Rule::HpPerLevelOnHomePlane: return visit(rules.growth.hpPerLevelOnHomePlane);
    case Rule::LevelZeroThreshold: return visit(rules.growth.levelZeroThreshold);
    case Rule::WorthDie: return visit(rules.growth.worthDieSides);
    case Rule::LargeDiceGainMore: return visit(rules.growth.largeDiceGainMore);
    case Rule::BeastMasteryHelps: return visit(rules.growth.beastMasteryHelps);
    case Rule::LevelZeroNeed: return visit(rules.growth.levelZeroNeed);
    case Rule::EarlyStepFactor: return visit(rules.growth.earlyStepFactor);
    case Rule::MiddleStepFactor: return visit(rules.growth.middleStepFactor);
    case Rule::FirstMiddleLevel: return visit(rules.growth.firstMiddleLevel);
    case Rule::FirstLateLevel: return visit(rules.growth.firstLateLevel);
    case Rule::UntamedGrowOnEveryKill: return visit(rules.growth.untamedGrowOnEveryKill);
    case Rule::CapPercent: return visit(rules.growth.levelLimitPercent);
    case Rule::LowestCap: return visit(rules.growth.lowestLevelLimit);
    case Rule::HighestCap: return visit(rules.growth.highestLevelLimit);
    case Rule::PlayerMonsterCap: return visit(rules.growth.playerMonsterLevelLimit);
    case Rule::LastGrowingLevel: return visit(rules.growth.lastGrowingLevel);
    case Rule::ParCeilingPercent: return visit(rules.growth.parCeilingPercent);
    case Rule::HpCeiling: return visit(rules.growth.hpCeiling);
    case Rule::CeilingSparesUniques: return visit(rules.growth.ceilingSparesUniques);
    case Rule::FormsFixSex: return visit(rules.growth.formsFixSex);
    case Rule::FormsBarSex: return visit(rules.growth.formsBarSex);
    case Rule::PetBoldness: return visit(rules.victims.petBoldness);
    case Rule::MagicDie: return visit(rules.growth.magicDieSides);
    case Rule::MagicBonusDie: return visit(rules.growth.magicBonusSides);
    case Rule::MagicCap: return visit(rules.growth.magicLevelLimit);
    case Rule::WraithHeadroom: return visit(rules.growth.wraithHeadroom);
    case Rule::JellyFeedsBees: return visit(rules.growth.jellyFeedsBees);
    case Rule::ThrownPotionsWork: return visit(rules.growth.thrownPotionsWork);
    case Rule::HitDieTiny: return visit(rules.birth.hitDieSides.at(indexOf(Size::Tiny)));
    case Rule::HitDieSmall: return visit(rules.birth.hitDieSides.at(indexOf(Size::Small)));
    case Rule::HitDieMedium: return visit(rules.birth.hitDieSides.at(indexOf(Size::Medium)));
    case Rule::HitDieLarge: return visit(rules.birth.hitDieSides.at(indexOf(Size::Large)));
    case Rule::HitDieHuge: return visit(rules.birth.hitDieSides.at(indexOf(Size::Huge)));
    case Rule::HitDieGigantic: return visit(rules.birth.hitDieSides.at(indexOf(Size::Gigantic)));
    case Rule::HitDieSpreadTiny: return visit(rules.birth.hitDieSpread.at(indexOf(Size::Tiny)));
    case Rule::HitDieSpreadSmall: return visit(rules.birth.hitDieSpread.at(indexOf(Size::Small)));
    case Rule::HitDieSpreadMedium: return visit(rules.birth.hitDieSpread.at(indexOf(Size::Medium)));
    case Rule::HitDieSpreadLarge: return visit(rules.birth.hitDieSpread.at(indexOf(Size::Large)));
    case Rule::HitDieSpreadHuge: return visit(rules.birth.hitDieSpread.at(indexOf(Size::Huge)));
    case Rule::HitDieSpreadGigantic:
        return visit(rules.birth.hitDieSpread.at(indexOf(Size::Gigantic)));
    case Rule::HeroLevelCounts: return visit(rules.birth.heroLevelCounts);
    case Rule::LevelZeroDie: return visit(rules.birth.levelZeroSides);
    case Rule::PerLevelBonusDie: return visit(rules.birth.perLevelBonusSides);
    case Rule::AllOnesGetBonus: return visit(rules.birth.allOnesGetsBonus);
    case Rule::HomePlaneFactor: return visit(rules.birth.homePlaneFactor);
    case Rule::RiderDice: return visit(rules.birth.riderDice);
    case Rule::RiderBonusHp: return visit(rules.birth.riderBonusHp);
    case Rule::DemonLordBonusHp: return visit(rules.birth.demonLordBonusHp);
    case Rule::DemonPrinceBonusHp: return visit(rules.birth.demonPrinceBonusHp);
    case Rule::QuestLeaderHp: return visit(rules.birth.questLeaderHp);
    case Rule::HealerBonus: return visit(rules.circumstances.healerBonus);
    case Rule::BeastMastery: return visit(rules.circumstances.beastMastery);
    case Rule::Insight: return visit(rules.circumstances.insight);
    case Rule::OneCredit: return visit(rules.circumstances.oneCredit);
    case Rule::Untamed: break;
    }
    return visit(rules.circumstances.untamed);
}

} // namespace

RuleShape shapeOf(Rule rule)
{
    using enum RuleKind;
    using Group = RuleGroup;
    switch (rule) {
    case Rule::HpPerLevel:
    case Rule::LevelZeroThreshold:
    case Rule::LevelZeroNeed: return {Group::Threshold, Number, {1, 75}, {1, 24}};
    case Rule::HpPerLevelOnHomePlane: return {Group::Threshold, Number, {1, 75}, {1, 48}};
    case Rule::WorthDie: return {Group::Threshold, Number, {1, 20}};
    case Rule::LargeDiceGainMore:
    case Rule::BeastMasteryHelps:
    case Rule::UntamedGrowOnEveryKill: return {Group::Threshold, Switch, {0, 1}};
    case Rule::EarlyStepFactor:
    case Rule::MiddleStepFactor: return {Group::Threshold, Number, {1, 10}};
    case Rule::FirstMiddleLevel:
    case Rule::FirstLateLevel: return {Group::Threshold, Number, {1, 127}, {1, 50}};
    case Rule::CapPercent: return {Group::Limits, Number, {50, 1000}, {100, 300}};
    case Rule::LowestCap: return {Group::Limits, Number, {0, 127}, {0, 30}};
    case Rule::HighestCap: return {Group::Limits, Number, {1, 127}, {1, 60}};
    case Rule::PlayerMonsterCap: return {Group::Limits, Number, {0, 127}, {0, 60}};
    case Rule::LastGrowingLevel: return {Group::Limits, Number, {0, 126}, {0, 60}};
    case Rule::ParCeilingPercent: return {Group::Limits, Number, {0, 1000}, {100, 300}};
    case Rule::HpCeiling: return {Group::Limits, NumberOrNone, {1, 9999}, {1, 800}};
    case Rule::CeilingSparesUniques:
    case Rule::FormsFixSex:
    case Rule::FormsBarSex: return {Group::Limits, Switch, {0, 1}};
    case Rule::PetBoldness: return {Group::Limits, Number, {0, 127}, {0, 15}};
    case Rule::MagicDie: return {Group::Magic, Number, {1, 100}, {1, 20}};
    case Rule::MagicBonusDie: return {Group::Magic, Number, {0, 100}, {0, 20}};
    case Rule::MagicCap: return {Group::Magic, Number, {0, 127}, {0, 60}};
    case Rule::WraithHeadroom: return {Group::Magic, NumberOrNone, {0, 127}, {0, 50}};
    case Rule::JellyFeedsBees:
    case Rule::ThrownPotionsWork: return {Group::Magic, Switch, {0, 1}};
    case Rule::HitDieTiny:
    case Rule::HitDieSmall:
    case Rule::HitDieMedium:
    case Rule::HitDieLarge:
    case Rule::HitDieHuge:
    case Rule::HitDieGigantic: return {Group::HitDice, Number, {1, 50}, {1, 24}};
    case Rule::HitDieSpreadTiny:
    case Rule::HitDieSpreadSmall:
    case Rule::HitDieSpreadMedium:
    case Rule::HitDieSpreadLarge:
    case Rule::HitDieSpreadHuge:
    case Rule::HitDieSpreadGigantic: return {Group::HitDice, Number, {0, 10}};
    case Rule::HeroLevelCounts:
    case Rule::AllOnesGetBonus: return {Group::Birth, Switch, {0, 1}};
    case Rule::LevelZeroDie:
    case Rule::RiderDice: return {Group::Birth, Number, {1, 50}, {1, 20}};
    case Rule::PerLevelBonusDie: return {Group::Birth, Number, {0, 20}, {0, 10}};
    case Rule::HomePlaneFactor: return {Group::Birth, Number, {1, 10}};
    case Rule::RiderBonusHp: return {Group::Birth, Number, {0, 999}, {0, 200}};
    case Rule::DemonLordBonusHp:
    case Rule::DemonPrinceBonusHp: return {Group::Birth, Number, {0, 250}};
    case Rule::QuestLeaderHp: return {Group::Birth, Number, {0, 999}, {0, 300}};
    case Rule::HealerBonus: return {Group::Circumstances, Number, {0, 15}};
    case Rule::BeastMastery: return {Group::Circumstances, RuleKind::Skill, {0, 3}};
    case Rule::Insight: return {Group::Circumstances, Number, {0, 999}, {0, 50}};
    case Rule::OneCredit:
    case Rule::Untamed: return {Group::Circumstances, Switch, {0, 1}};
    }
    return {};
}

bool appliesTo(const RuleSet& rules, Rule rule)
{
    const bool byRolls = rules.growth.kind == GrowthKind::Rolls;
    const bool byWorth = rules.growth.kind == GrowthKind::WorthyVictims;
    const bool byCredits = rules.growth.kind == GrowthKind::Credits;
    const bool hasSpread = byRolls && std::ranges::max(rules.birth.hitDieSpread) > 0;
    switch (rule) {
    case Rule::HpPerLevel:
    case Rule::HpPerLevelOnHomePlane:
    case Rule::UntamedGrowOnEveryKill:
    case Rule::CeilingSparesUniques:
    case Rule::FormsFixSex:
    case Rule::MagicDie:
    case Rule::MagicBonusDie:
    case Rule::LevelZeroDie:
    case Rule::PerLevelBonusDie:
    case Rule::AllOnesGetBonus: return byRolls;
    case Rule::LevelZeroThreshold:
    case Rule::HitDieTiny:
    case Rule::HitDieSmall:
    case Rule::HitDieMedium:
    case Rule::HitDieLarge:
    case Rule::HitDieHuge:
    case Rule::HitDieGigantic:
    case Rule::RiderDice:
    case Rule::RiderBonusHp: return !byCredits;
    case Rule::WorthDie:
    case Rule::LargeDiceGainMore:
    case Rule::BeastMasteryHelps:
    case Rule::LastGrowingLevel:
    case Rule::FormsBarSex:
    case Rule::MagicCap:
    case Rule::HealerBonus:
    case Rule::Insight: return byWorth;
    case Rule::LevelZeroNeed:
    case Rule::EarlyStepFactor:
    case Rule::MiddleStepFactor:
    case Rule::FirstMiddleLevel:
    case Rule::FirstLateLevel:
    case Rule::ParCeilingPercent:
    case Rule::OneCredit: return byCredits;
    case Rule::PlayerMonsterCap:
    case Rule::DemonLordBonusHp:
    case Rule::DemonPrinceBonusHp: return !byWorth;
    case Rule::HitDieSpreadTiny:
    case Rule::HitDieSpreadSmall:
    case Rule::HitDieSpreadMedium:
    case Rule::HitDieSpreadLarge:
    case Rule::HitDieSpreadHuge:
    case Rule::HitDieSpreadGigantic: return hasSpread;
    case Rule::QuestLeaderHp: return rules.birth.questLeaderHp > 0;
    case Rule::BeastMastery: return rules.growth.beastMasteryHelps;
    case Rule::CapPercent:
    case Rule::LowestCap:
    case Rule::HighestCap:
    case Rule::HpCeiling:
    case Rule::PetBoldness:
    case Rule::WraithHeadroom:
    case Rule::JellyFeedsBees:
    case Rule::ThrownPotionsWork:
    case Rule::HeroLevelCounts:
    case Rule::HomePlaneFactor:
    case Rule::Untamed: break;
    }
    return true;
}

int valueOf(const RuleSet& rules, Rule rule)
{
    return visitRule(rules, rule, [](auto member) { return static_cast<int>(member); });
}

void setValue(RuleSet& rules, Rule rule, int value)
{
    visitRule(rules, rule, [value]<class T>(T& member) { member = static_cast<T>(value); });
}

void editRule(RuleEdits& edits, const RuleSet& original, Rule rule, int value)
{
    if (value == valueOf(original, rule)) {
        edits.erase(rule);
    } else {
        edits[rule] = value;
    }
}

RuleSet withEdits(RuleSet rules, const RuleEdits& edits)
{
    for (const auto& [rule, value] : edits) {
        setValue(rules, rule, value);
    }
    return rules;
}

} // namespace grownups
