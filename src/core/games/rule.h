#pragma once

#include "core/games/rule_set.h"

#include <map>

namespace grownups {

// clang-format off
/// The numbers and switches of growth and birth that a user can change. Game data, files, the
/// command line and the inspector all go by this one list.
enum class Rule : std::uint8_t {
    HpPerLevel, HpPerLevelOnHomePlane, LevelZeroThreshold, WorthDie, LargeDiceGainMore,
    BeastMasteryHelps, LevelZeroNeed, EarlyStepFactor, MiddleStepFactor, FirstMiddleLevel,
    FirstLateLevel, UntamedGrowOnEveryKill, CapPercent, LowestCap, HighestCap, PlayerMonsterCap,
    LastGrowingLevel, ParCeilingPercent, HpCeiling, CeilingSparesUniques, FormsFixSex, FormsBarSex,
    PetBoldness, MagicDie, MagicBonusDie, MagicCap, WraithHeadroom, JellyFeedsBees,
    ThrownPotionsWork, HitDieTiny, HitDieSmall, HitDieMedium, HitDieLarge, HitDieHuge,
    HitDieGigantic, HitDieSpreadTiny, HitDieSpreadSmall, HitDieSpreadMedium, HitDieSpreadLarge,
    HitDieSpreadHuge, HitDieSpreadGigantic, HeroLevelCounts, LevelZeroDie, PerLevelBonusDie,
    AllOnesGetBonus, HomePlaneFactor, RiderDice, RiderBonusHp, DemonLordBonusHp, DemonPrinceBonusHp,
    QuestLeaderHp, HealerBonus, BeastMastery, Insight, OneCredit, Untamed,
};

template <>
inline constexpr auto enumWords<Rule> = std::to_array<std::string_view>({
    "hp_per_level", "hp_per_level_on_home_plane", "level_zero_threshold", "worth_die",
    "large_dice_gain_more", "beast_mastery_helps", "level_zero_need", "early_step_factor",
    "middle_step_factor", "first_middle_level", "first_late_level", "untamed_grow_on_every_kill",
    "cap_percent", "lowest_cap", "highest_cap", "player_monster_cap", "last_growing_level",
    "par_ceiling_percent", "hp_ceiling", "ceiling_spares_uniques", "forms_fix_sex", "forms_bar_sex",
    "pet_boldness", "magic_die", "magic_bonus_die", "magic_cap", "wraith_headroom",
    "jelly_feeds_bees", "thrown_potions_work", "hit_die_tiny", "hit_die_small", "hit_die_medium",
    "hit_die_large", "hit_die_huge", "hit_die_gigantic", "hit_die_spread_tiny",
    "hit_die_spread_small", "hit_die_spread_medium", "hit_die_spread_large", "hit_die_spread_huge",
    "hit_die_spread_gigantic", "hero_level_counts", "level_zero_die", "per_level_bonus_die",
    "all_ones_get_bonus", "home_plane_factor", "rider_dice", "rider_bonus_hp",
    "demon_lord_bonus_hp", "demon_prince_bonus_hp", "quest_leader_hp", "healer_bonus",
    "beast_mastery", "insight", "one_credit", "untamed",
});
static_assert(endsAt(Rule::Untamed));
// clang-format on

enum class RuleGroup : std::uint8_t { Threshold, Limits, Magic, HitDice, Birth, Circumstances };

/// Every rule's value is a whole number. This says what the number means.
enum class RuleKind : std::uint8_t {
    Number,
    NumberOrNone, ///< The top of its range stands for no limit at all.
    Switch,       ///< 0 or 1.
    Skill,
};

struct RuleShape {
    RuleGroup group{};
    RuleKind kind{};
    Range range;
    Range usualRange; ///< What a slider covers, if less than the range.
};

RuleShape shapeOf(Rule rule);

inline bool isCircumstance(Rule rule)
{
    return shapeOf(rule).group == RuleGroup::Circumstances;
}

/// Whether a game with these rules has any use for it.
bool appliesTo(const RuleSet& rules, Rule rule);

int valueOf(const RuleSet& rules, Rule rule);
/// The value must be within the rule's range.
void setValue(RuleSet& rules, Rule rule, int value);

/// The rules that differ from a game's own.
using RuleEdits = std::map<Rule, int>;

/// Setting a rule back to the game's value removes the edit.
void editRule(RuleEdits& edits, const RuleSet& original, Rule rule, int value);

RuleSet withEdits(RuleSet rules, const RuleEdits& edits);

} // namespace grownups
