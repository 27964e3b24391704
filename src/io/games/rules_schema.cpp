#include "io/games/rules_schema.h"

#include "io/limits.h"

namespace grownups::io {

namespace {

constexpr Range sidesRange{1, 100};
constexpr Range bonusHpRange{0, 999};
constexpr std::size_t mostExceptions = 100;

void describeGrowth(Archive& archive, GrowthRules& rules)
{
    archive.field("hp_per_level", rules.hpPerLevel, sidesRange);
    archive.field("hp_per_level_on_home_plane", rules.hpPerLevelOnHomePlane, Range{1, 300});
    archive.field("level_zero_threshold", rules.levelZeroThreshold, sidesRange);
    archive.field("hp_ceiling", rules.hpCeiling, hpRange);
    archive.field("level_limit_percent", rules.levelLimitPercent, Range{100, 1000});
    archive.field("lowest_level_limit", rules.lowestLevelLimit, levelRange);
    archive.field("highest_level_limit", rules.highestLevelLimit, levelRange);
    archive.field("player_monster_level_limit", rules.playerMonsterLevelLimit, levelRange);
    archive.field("forms_fix_sex", rules.formsFixSex);
    archive.field("magic_die", rules.magicDieSides, sidesRange);
    archive.field("magic_bonus_die", rules.magicBonusSides, sidesRange.including(0));
    archive.field("wraith_headroom", rules.wraithHeadroom, levelRange);
    archive.field("jelly_feeds_bees", rules.jellyFeedsBees);
    archive.field("also_eat_wraiths", rules.alsoEatWraiths, mostExceptions, longestName);
    archive.field("refuse_wraiths", rules.refuseWraiths, mostExceptions, longestName);
    archive.field("symbols_that_refuse_wraiths", rules.symbolsThatRefuseWraiths, longestName);
}

void describeVictims(Archive& archive, VictimRules& rules)
{
    archive.field("pet_boldness", rules.petBoldness, levelRange);
    archive.field("drawn_by_difficulty", rules.drawnByDifficulty);
}

void describeBirth(Archive& archive, BirthRules& rules)
{
    archive.field("rider_bonus_hp", rules.riderBonusHp, bonusHpRange);
    archive.field("demon_prince_bonus_hp", rules.demonPrinceBonusHp, bonusHpRange);
    archive.field("demon_lord_bonus_hp", rules.demonLordBonusHp, bonusHpRange);
    archive.field("dragons_have_own_hp", rules.dragonsHaveOwnHp);
    archive.field("per_level_bonus_die", rules.perLevelBonusSides, sidesRange.including(0));
    archive.field("all_ones_get_bonus", rules.allOnesGetsBonus);
    archive.field("player_monster_level", rules.playerMonsterLevel);
    archive.field("player_monsters_are_tougher", rules.playerMonstersAreTougher);
    archive.group("hit_die", [&] {
        for (const Size size : allOf<Size>()) {
            Range& sides = rules.hitDieSides.at(indexOf(size));
            archive.group(wordOf(size).data(), [&] {
                archive.field("min", sides.min, sidesRange);
                archive.field("max", sides.max, sidesRange);
                archive.require(sides.min > 0 && sides.min <= sides.max, "min");
            });
        }
    });
}

void describeBody(Archive& archive, BodyRules& rules)
{
    archive.field("wrapping_fits_humanoids", rules.wrappingFitsHumanoids);
    archive.field("corroders_pass_bars", rules.corrodersPassBars);
    archive.field("metal_eaters_pass_bars", rules.metalEatersPassBars);
    archive.field("shape_excuses_size_in_gaps", rules.shapeExcusesSizeInGaps);
    archive.field("phasers_ignore_gaps", rules.phasersIgnoreGaps);
    archive.field("engulfer_must_be_as_big", rules.engulferMustBeAsBig);
    archive.field("clingers_never_fall", rules.clingersNeverFall);
    archive.field("hero_carries_at_least_one", rules.heroCarriesAtLeastOne);
    archive.field("plain_attacks_give_experience", rules.plainAttacksGiveExperience);
    archive.field("clones_give_less", rules.clonesGiveLess);
}

void describeGremlins(Archive& archive, GremlinRules& rules)
{
    archive.field("light_hurts", rules.lightHurts);
    archive.field("bright_artifacts_kill", rules.brightArtifactsKill);
    archive.field("camera", rules.camera);
    archive.field("hero_divides_in_pool_at_will", rules.heroDividesInPoolAtWill);
    archive.field("has_lethe", rules.hasLethe);
    archive.field("has_amnesia", rules.hasAmnesia);
    archive.field("has_puddles", rules.hasPuddles);
    archive.field("theft", rules.theft);
    archive.field("theft_list", rules.theftList, enumCount<Intrinsic>);
    archive.field("theft_takes_only_timed", rules.theftTakesOnlyTimed);
    archive.field("resistances_are_percentages", rules.resistancesArePercentages);
    archive.field("theft_needs_night", rules.theftNeedsNight);
    archive.field("spoils", rules.spoils);
    archive.field("unchanging_clay_hero_dies", rules.unchangingClayHeroDies);
    archive.field("given_for_sacrifices", rules.givenForSacrifices);
    archive.field("divide_in_lava", rules.divideInLava, mostExceptions, longestName);
    archive.field("known_only_from_wiki", rules.knownOnlyFromWiki);
    archive.require(rules.theftList.empty() == (rules.theft == GremlinRules::Theft::AnyAcquired),
                    "theft_list");
}

} // namespace

void describeRules(Archive& archive, RuleSet& rules)
{
    archive.group("growth", [&] { describeGrowth(archive, rules.growth); });
    archive.group("victims", [&] { describeVictims(archive, rules.victims); });
    archive.group("birth", [&] { describeBirth(archive, rules.birth); });
    archive.group("body", [&] { describeBody(archive, rules.body); });
    archive.group("gremlins", [&] { describeGremlins(archive, rules.gremlins); });
}

} // namespace grownups::io
