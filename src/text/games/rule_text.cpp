#include "text/games/rule_text.h"

#include "core/gremlins/light.h"
#include "text/fill.h"

namespace grownups::text {

using namespace Qt::StringLiterals;

namespace {

QString yesOrNo(bool answer)
{
    return answer ? RuleText::tr("yes") : RuleText::tr("no");
}

QString die(int sides)
{
    return fill(RuleText::tr("d%1"), sides);
}

QString theftChoice(const GremlinRules& rules)
{
    if (rules.theft == GremlinRules::Theft::AnyAcquired) {
        return RuleText::tr("any; from monsters too");
    }
    QStringList parts{fill(RuleText::tr("by %1"), die(static_cast<int>(rules.theftList.size())))};
    if (rules.resistancesArePercentages) {
        parts << RuleText::tr("part of a resistance");
    }
    if (rules.theftTakesOnlyTimed) {
        parts << RuleText::tr("timed only");
    }
    return parts.join(u"; ");
}

template <class E>
QString oneOf(E value, const QStringList& choices)
{
    return choices.value(static_cast<int>(value));
}

} // namespace

std::vector<RuleLine> RuleText::all(const RuleSet& rules)
{
    std::vector<RuleLine> lines = growth(rules);
    for (const auto& more : {body(rules.body), gremlins(rules.gremlins)}) {
        lines.insert(lines.end(), more.begin(), more.end());
    }
    return lines;
}

std::vector<RuleLine> RuleText::growth(const RuleSet& rules)
{
    const Range sides{rules.birth.hitDieSides.front().min, rules.birth.hitDieSides.back().max};
    QString hitDice = sides.min == sides.max
                          ? die(sides.min)
                          : fill(tr("%1 to %2, by size"), die(sides.min), die(sides.max));
    if (rules.birth.perLevelBonusSides > 0) {
        hitDice = fill(tr("%1, and level × %2"), hitDice, die(rules.birth.perLevelBonusSides));
    }
    const GrowthRules& growth = rules.growth;
    return {
        {u"hp_per_level"_s, tr("Threshold for each level"), toText(growth.hpPerLevel)},
        {u"hp_ceiling"_s, tr("Ceiling on maximum HP"), toText(growth.hpCeiling)},
        {u"level_limit_percent"_s, tr("Level limit, in percent of the base level"),
         toText(growth.levelLimitPercent)},
        {u"lowest_level_limit"_s, tr("Lowest level limit"), toText(growth.lowestLevelLimit)},
        {u"wraith_headroom"_s, tr("Levels above its base that a pet gains from wraiths"),
         toText(growth.wraithHeadroom)},
        {u"forms_fix_sex"_s, tr("A new form can change its sex"),
         yesOrNo(rules.growth.formsFixSex)},
        {u"magic_hp"_s, tr("HP from a magical gain"),
         die(growth.magicDieSides)
             + (growth.magicBonusSides > 0 ? u" + "_s + die(growth.magicBonusSides) : QString())},
        {u"royal_jelly"_s, tr("Royal jelly makes a queen bee"),
         yesOrNo(rules.growth.jellyFeedsBees)},
        {u"pet_attacks"_s, tr("An unhurt pet attacks up to"),
         fill(tr("its level + %1"), rules.victims.petBoldness)},
        {u"random_monsters"_s, tr("Random monsters are drawn"),
         rules.victims.drawnByDifficulty ? tr("by difficulty") : tr("in its own way")},
        {u"hit_dice"_s, tr("Hit dice at birth"), hitDice},
        {u"all_ones"_s, tr("The lowest roll at birth gets 1 more HP"),
         yesOrNo(rules.birth.allOnesGetsBonus)},
        {u"dragon_hp"_s, tr("Adult dragons have their own HP rule"),
         yesOrNo(rules.birth.dragonsHaveOwnHp)},
        {u"rider_hp"_s, tr("A Rider's extra HP"), toText(rules.birth.riderBonusHp)},
        {u"demon_hp"_s, tr("Extra HP of demon lords and princes"),
         fill(tr("%1 and %2"), rules.birth.demonLordBonusHp, rules.birth.demonPrinceBonusHp)},
        {u"player_monsters"_s, tr("A player monster's level"),
         oneOf(rules.birth.playerMonsterLevel,
               {tr("like any other's"), tr("random, by hero and depth"),
                tr("near the hero's, with more HP")})},
    };
}

std::vector<RuleLine> RuleText::body(const BodyRules& rules)
{
    return {
        {u"size_rules"_s, tr("Size rules"),
         rules.borrowedFrom ? fill(tr("not modelled; %1's are shown"), rules.borrowedFrom->id.key())
                            : tr("its own")},
        {u"mummy_wrapping"_s, tr("A mummy wrapping fits"),
         rules.wrappingFitsHumanoids ? tr("humanoids, small to huge") : tr("as a cloak does")},
        {u"bars_corroded"_s, tr("The unsolid and the corrosive pass bars"),
         yesOrNo(rules.corrodersPassBars)},
        {u"bars_eaten"_s, tr("Metal eaters pass bars"), yesOrNo(rules.metalEatersPassBars)},
        {u"gap_shape"_s, tr("A big body of the right shape fits a diagonal gap"),
         yesOrNo(rules.shapeExcusesSizeInGaps)},
        {u"gap_phasing"_s, tr("Whatever walks through walls fits a diagonal gap"),
         yesOrNo(rules.phasersIgnoreGaps)},
        {u"engulfer_size"_s, tr("A swallower must be as big as its prey"),
         yesOrNo(rules.engulferMustBeAsBig)},
        {u"clingers"_s, tr("All clingers avoid holes"), yesOrNo(rules.clingersNeverFall)},
        {u"hero_carry"_s, tr("A polymorphed hero carries at least 1"),
         yesOrNo(rules.heroCarriesAtLeastOne)},
        {u"plain_attack_experience"_s, tr("Plain and empty attacks give experience"),
         yesOrNo(rules.plainAttacksGiveExperience)},
        {u"clone_rewards"_s, tr("Clones give less, and drop nothing"),
         yesOrNo(rules.clonesGiveLess)},
    };
}

std::vector<RuleLine> RuleText::gremlins(const GremlinRules& rules)
{
    QStringList waters;
    if (rules.hasLethe) {
        waters << tr("Lethe");
    }
    if (rules.hasAmnesia) {
        waters << tr("amnesia");
    }
    if (rules.hasPuddles) {
        waters << tr("puddles");
    }
    const QString sunsword = rules.lightHurts ? u'+' + die(sunswordSides) : tr("nothing");
    return {
        {u"gremlin_light"_s, tr("Light's damage to a gremlin"),
         rules.lightHurts ? die(glowSides) : tr("nothing")},
        {u"gremlin_camera"_s, tr("A camera's damage to a gremlin"),
         oneOf(rules.camera, {fill(tr("%1 to %2"), 0, flashSides - 1),
                              fill(tr("%1 to %2"), 1, flashSides), tr("not modelled")})},
        {u"gremlin_sunsword"_s, tr("Sunsword's light on a gremlin"),
         rules.brightArtifactsKill ? tr("dust") : sunsword},
        {u"gremlin_waters"_s, tr("Other waters that divide it"),
         waters.isEmpty() ? tr("none") : waters.join(tr(", "))},
        {u"gremlin_hero"_s, tr("A hero turned gremlin can divide at will"),
         yesOrNo(rules.heroDividesInPoolAtWill)},
        {u"theft_hours"_s, tr("When it steals"), rules.theftNeedsNight ? tr("night") : tr("any")},
        {u"theft_choice"_s, tr("How it picks what to steal"), theftChoice(rules)},
        {u"theft_spoils"_s, tr("What a gremlin keeps of its theft"),
         oneOf(rules.spoils, {tr("nothing"), tr("fire, cold, poison"), tr("all it steals")})},
        {u"theft_clay_hero"_s, tr("A robbed hero stuck as a clay golem"),
         rules.unchangingClayHeroDies ? tr("dies") : tr("reverts")},
    };
}

} // namespace grownups::text
