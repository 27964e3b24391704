#include "io/games/rules_schema.h"

#include "io/games/rule_values.h"
#include "io/limits.h"
#include "text/games/rule_text.h"

namespace grownups::io {

void describe(Archive& archive, LesserEgg& lesser)
{
    archive.field("layer", lesser.layer, longestName);
    archive.field("egg", lesser.egg, longestName);
}

namespace {

constexpr std::size_t mostExceptions = 100;

void describeGrowth(Archive& archive, GrowthRules& rules)
{
    archive.field("kind", rules.kind);
    archive.field("untamed_have_wraith_limit", rules.untamedHaveWraithLimit);
    archive.field("also_eat_wraiths", rules.alsoEatWraiths, mostExceptions, longestName);
    archive.field("refuse_wraiths", rules.refuseWraiths, mostExceptions, longestName);
    archive.field("symbols_that_refuse_wraiths", rules.symbolsThatRefuseWraiths, longestName);
}

void describeVictims(Archive& archive, VictimRules& rules)
{
    archive.field("healer_emboldens_pets", rules.healerEmboldensPets);
    archive.field("seasoned_pets_are_fearless", rules.seasonedPetsAreFearless);
    archive.field("player_monster_rarity", rules.playerMonsterRarity, Range{1, 100});
    archive.field("drawn_by_difficulty", rules.drawnByDifficulty);
}

void describeBirth(Archive& archive, BirthRules& rules)
{
    archive.field("riders_get_all_ones_bonus", rules.ridersGetAllOnesBonus);
    archive.field("dragons_have_own_hp", rules.dragonHp);
    archive.field("player_monster_level", rules.playerMonsterLevel);
    archive.field("player_monsters_are_tougher", rules.playerMonstersAreTougher);
}

void describeBody(Archive& archive, BodyRules& rules)
{
    archive.field("build", rules.build);
    archive.field("wrapping_fits", rules.wrapping);
    archive.field("slitherers_slip_out", rules.slitherersSlipOut);
    archive.field("symbols_without_armor", rules.symbolsWithoutArmor, longestName);
    archive.field("saddle_symbols", rules.saddleSymbols, longestName);
    archive.field("damage_that_passes_bars", rules.damageThatPassesBars);
    archive.field("unsolid_pass_bars", rules.unsolidPassBars);
    archive.field("metal_eaters_pass_bars", rules.metalEatersPassBars);
    archive.field("shapes_that_fit_gaps", rules.shapesThatFitGaps);
    archive.field("phasers_ignore_gaps", rules.phasersIgnoreGaps);
    archive.field("engulfer_must_be_as_big", rules.engulferMustBeAsBig);
    archive.field("clingers_never_fall", rules.clingersNeverFall);
    archive.field("nymphs_carry_most", rules.nymphsCarryMost);
    archive.field("hero_carry_factor", rules.heroCarryFactor, Range{1, 10});
    archive.field("hero_carries_at_least_one", rules.heroCarriesAtLeastOne);
    archive.field("attack_slots", rules.attackSlots, Range{0, static_cast<int>(maxAttacks)});
    archive.field("also_worth_double", rules.alsoWorthDouble);
    archive.field("armor_improves_with_level", rules.armorImprovesWithLevel);
    archive.field("plain_attacks_give_experience", rules.plainAttacksGiveExperience);
    archive.field("clones_give_less", rules.clonesGiveLess);
    archive.field("clones_drop_nothing", rules.clonesDropNothing);
}

void describeGremlins(Archive& archive, GremlinRules& rules)
{
    archive.field("light_hurts", rules.lightHurts);
    archive.field("light_hurts_others", rules.lightHurtsOthers);
    archive.field("flashes_hurt_others", rules.flashesHurtOthers);
    archive.field("flashes_hurt_the_blind", rules.flashesHurtTheBlind);
    archive.field("bright_artifacts_kill", rules.brightArtifactsKill);
    archive.field("camera", rules.camera);
    archive.field("hero_divides_in_pool_at_will", rules.heroDividesInPoolAtWill);
    archive.field("has_lethe", rules.hasLethe);
    archive.field("has_amnesia", rules.hasAmnesia);
    archive.field("has_puddles", rules.hasPuddles);
    archive.field("hero_divides_in_puddles", rules.heroDividesInPuddles);
    archive.field("has_swamps", rules.hasSwamps);
    archive.field("has_starlight", rules.hasStarlight);
    archive.field("healing", rules.healing);
    archive.field("theft", rules.theft);
    archive.field("theft_list", rules.theftList, enumCount<Intrinsic>);
    archive.field("theft_takes_only_timed", rules.theftTakesOnlyTimed);
    archive.field("resistances_are_percentages", rules.resistancesArePercentages);
    archive.field("theft_needs_night", rules.theftNeedsNight);
    archive.field("lava_gremlins_steal_by_day", rules.lavaGremlinsStealByDay);
    archive.field("spoils", rules.spoils);
    archive.field("unchanging_clay_hero_dies", rules.unchangingClayHeroDies);
    archive.field("given_for_sacrifices", rules.givenForSacrifices);
    archive.require(rules.theftList.empty() == (rules.theft == GremlinRules::Theft::AnyAcquired),
                    "theft_list");
}

void describeFights(Archive& archive, FightRules& rules)
{
    archive.field("moves_are_rolled", rules.movesAreRolled);
    archive.field("hurt_pets_hold_back", rules.hurtPetsHoldBack);
    archive.field("threat_counts_each_attack", rules.threatCountsEachAttack);
    archive.field("pets_shun_their_bane", rules.petsShunTheirBane);
    archive.field("ranged_attacks_draw_passive", rules.rangedAttacksDrawPassive);
    archive.field("unsolid_cannot_be_held", rules.unsolidCannotBeHeld);
    archive.field("cold_touch_turns_physical", rules.coldTouchTurnsPhysical);
    archive.field("has_knockback", rules.hasKnockback);
    archive.field("claws_use_weapon", rules.clawsUseWeapon);
    archive.field("poison_can_kill", rules.poisonCanKill);
    archive.field("drain_spares_max_hp", rules.drainSparesMaxHp);
    archive.field("brain_eaters_give_up", rules.brainEatersGiveUp);
    archive.field("incorporeal_have_no_brain", rules.incorporealHaveNoBrain);
    archive.field("plagues_do_damage", rules.plaguesDoDamage);
    archive.field("half_blast_rounds_up", rules.halfBlastRoundsUp);
    archive.field("engulfer_takes_blast", rules.engulferTakesBlast);
    archive.field("explosions_are_blasts", rules.explosionsAreBlasts);
    archive.field("conflict_needs_charisma", rules.conflictNeedsCharisma);
    archive.field("player_monsters_ignore_conflict", rules.playerMonstersIgnoreConflict);
    archive.field("large_clones_may_leave_no_corpse", rules.largeClonesMayLeaveNoCorpse);
    archive.field("polymorph_rolls_new_hp", rules.polymorphRollsNewHp);
    archive.field("negations_in_150", rules.negationsIn150, Range{0, 50});
    archive.field("symbols_that_keep_their_sex", rules.symbolsThatKeepTheirSex, longestName);
    archive.field("lesser_eggs", rules.lesserEggs, mostExceptions);
    archive.field("spared_if_peaceful", rules.sparedIfPeaceful, mostExceptions, longestName);
    archive.field("carry_healing", rules.carryHealing, mostExceptions, longestName);
    archive.field("wield_artifacts", rules.wieldArtifacts, mostExceptions, longestName);
}

} // namespace

void describeRuleEdits(Archive& archive, RuleEdits& edits, const RuleFilter& isAllowed)
{
    QJsonValue group = QJsonObject();
    if (!archive.reads()) {
        QJsonObject values;
        for (const auto& [rule, value] : edits) {
            values.insert(text::keyOf(rule), text::RuleText::json(rule, value));
        }
        group = values.isEmpty() ? QJsonValue() : values;
        archive.field("rules", group);
        return;
    }
    archive.field("rules", group);
    archive.within("rules", [&] {
        if (!group.isObject()) {
            archive.fail(Archive::tr("it must be an object"));
        }
        const QJsonObject values = group.toObject();
        for (auto entry = values.begin(); entry != values.end(); ++entry) {
            const std::optional<Rule> rule = fromWord<Rule>(entry.key().toStdString());
            if (!rule || !isAllowed(*rule)) {
                archive.fail(RuleValues::wrongKey(entry.key(), isAllowed));
            }
            const std::optional<int> value =
                RuleValues::read(*rule, entry.value().toVariant().toString());
            if (!value) {
                archive.within(wordOf(*rule).data(),
                               [&] { archive.fail(RuleValues::wrongValue(*rule)); });
            }
            edits[*rule] = value.value();
        }
    });
}

void describeRules(Archive& archive, RuleSet& rules)
{
    RuleEdits own;
    describeRuleEdits(archive, own, std::not_fn(isCircumstance));
    rules = withEdits(std::move(rules), own);
    archive.group("growth", [&] { describeGrowth(archive, rules.growth); });
    archive.group("victims", [&] { describeVictims(archive, rules.victims); });
    archive.group("birth", [&] { describeBirth(archive, rules.birth); });
    archive.group("body", [&] { describeBody(archive, rules.body); });
    archive.group("gremlins", [&] { describeGremlins(archive, rules.gremlins); });
    archive.group("fights", [&] { describeFights(archive, rules.fights); });
}

} // namespace grownups::io
