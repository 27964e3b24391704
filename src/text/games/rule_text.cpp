#include "text/games/rule_text.h"

#include "core/gremlins/light.h"
#include "text/fill.h"
#include "text/games/rule_words.h"
#include "text/species/word_list.h"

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
        parts << RuleText::tr("only powers that wear off");
    }
    return parts.join(u"; ");
}

RuleLine lineOf(Rule rule, const RuleSet& rules)
{
    return {keyOf(rule), RuleWords::of(rule).label,
            appliesTo(rules, rule) ? RuleText::value(rule, valueOf(rules, rule)) : u"–"_s};
}

template <typename Known>
QString wordsIn(const WordSet<Known>& words)
{
    const QStringList labels = WordList::of<Known>().labels(keysOf(words));
    return labels.isEmpty() ? RuleText::tr("none") : labels.join(RuleText::tr(", "));
}

QString symbolsIn(const std::string& symbols)
{
    return symbols.empty() ? RuleText::tr("none")
                           : toText(symbols).split(QString(), Qt::SkipEmptyParts).join(u' ');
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

std::vector<RuleLine> RuleText::editable(const RuleSet& rules)
{
    std::vector<RuleLine> lines;
    for (const Rule rule : allOf<Rule>()) {
        lines.push_back(lineOf(rule, rules));
    }
    return lines;
}

QString RuleText::value(Rule rule, int value)
{
    const RuleShape shape = shapeOf(rule);
    switch (shape.kind) {
    case RuleKind::Switch: return yesOrNo(value != 0);
    case RuleKind::Skill:
        return oneOf(value, {tr("unskilled"), tr("basic"), tr("skilled"), tr("expert")});
    case RuleKind::NumberOrNone: return value == shape.range.max ? tr("none") : toText(value);
    case RuleKind::Number: break;
    }
    return toText(value);
}

QJsonValue RuleText::json(Rule rule, int value)
{
    const RuleShape shape = shapeOf(rule);
    switch (shape.kind) {
    case RuleKind::Switch: return value != 0;
    case RuleKind::Skill: return keyOf(static_cast<Skill>(value));
    case RuleKind::NumberOrNone: return value == shape.range.max ? QJsonValue(u"none"_s) : value;
    case RuleKind::Number: break;
    }
    return value;
}

QStringList RuleText::circumstances(const RuleSet& rules)
{
    QStringList parts;
    for (const Rule rule : {Rule::HealerBonus, Rule::BeastMastery, Rule::Insight}) {
        if (const int number = valueOf(rules, rule); number != 0) {
            parts << fill(tr("%1 %2", "Insight 20"), RuleWords::of(rule).label,
                          value(rule, number));
        }
    }
    if (rules.circumstances.oneCredit) {
        parts << tr("one credit a kill");
    }
    if (rules.circumstances.untamed) {
        parts << tr("not tame");
    }
    return parts;
}

std::vector<RuleLine> RuleText::growth(const RuleSet& rules)
{
    const BirthRules& birth = rules.birth;
    const Range sides{birth.hitDieSides.front(),
                      birth.hitDieSides.back() + birth.hitDieSpread.back()};
    QString hitDice = sides.min == sides.max
                          ? die(sides.min)
                          : fill(tr("%1 to %2, by size"), die(sides.min), die(sides.max));
    if (rules.birth.perLevelBonusSides > 0) {
        hitDice = fill(tr("%1, and level × %2"), hitDice, die(rules.birth.perLevelBonusSides));
    }
    const GrowthRules& growth = rules.growth;
    const QString magicDice =
        die(growth.magicDieSides)
        + (growth.magicBonusSides > 0 ? u" + "_s + die(growth.magicBonusSides) : QString());
    const QString boldness = fill(tr("its level + %1"), rules.victims.petBoldness);
    std::vector<RuleLine> lines{
        {u"kill_gain"_s, tr("A kill gives"),
         oneOf(growth.kind,
               {tr("a roll by the victim's level"), tr("a fixed gain, if the victim is worthy"),
                tr("two credits against a par")})},
        {u"forms_fix_sex"_s, tr("A new form can change its sex"), yesOrNo(growth.formsFixSex)},
        {u"magic_hp"_s, tr("HP from a magical gain"),
         oneOf(growth.kind, {magicDice, tr("its hit die"), tr("the step of its par")})},
        {u"royal_jelly"_s, tr("Royal jelly makes a queen bee"),
         yesOrNo(rules.growth.jellyFeedsBees)},
        {u"pet_attacks"_s, tr("An unhurt pet attacks up to"),
         rules.victims.seasonedPetsAreFearless ? fill(tr("%1, or any once it is grown"), boldness)
                                               : boldness},
        {u"random_monsters"_s, tr("Random monsters are drawn"),
         rules.victims.drawnByDifficulty ? tr("by difficulty") : tr("in its own way")},
        {u"hit_dice"_s, tr("Hit dice at birth"),
         growth.kind == GrowthKind::Credits ? tr("none; around its par") : hitDice},
        {u"all_ones"_s, tr("The lowest roll at birth gets 1 more HP"),
         yesOrNo(rules.birth.allOnesGetsBonus)},
        {u"dragon_hp"_s, tr("Adult dragons have their own HP rule"),
         oneOf(birth.dragonHp, {tr("no"), tr("yes"), tr("on the Planes")})},
        {u"rider_hp"_s, tr("A Rider's extra HP"), toText(rules.birth.riderBonusHp)},
        {u"demon_hp"_s, tr("Extra HP of demon lords and princes"),
         fill(tr("%1 and %2"), rules.birth.demonLordBonusHp, rules.birth.demonPrinceBonusHp)},
        {u"player_monsters"_s, tr("A player monster's level"),
         oneOf(rules.birth.playerMonsterLevel,
               {tr("like any other's"), tr("random, by hero and depth"),
                tr("near the hero's, with more HP"), die(16)})},
    };
    // The lines above sum these up.
    const EnumSet<Rule> told{Rule::FormsFixSex,       Rule::MagicDie,     Rule::MagicBonusDie,
                             Rule::JellyFeedsBees,    Rule::PetBoldness,  Rule::PerLevelBonusDie,
                             Rule::AllOnesGetBonus,   Rule::RiderBonusHp, Rule::DemonLordBonusHp,
                             Rule::DemonPrinceBonusHp};
    for (const Rule rule : allOf<Rule>()) {
        if (!told.has(rule) && shapeOf(rule).group != RuleGroup::HitDice) {
            lines.push_back(lineOf(rule, rules));
        }
    }
    return lines;
}

std::vector<RuleLine> RuleText::body(const BodyRules& rules)
{
    return {
        {u"size_rules"_s, tr("Armor and loads"),
         oneOf(rules.build, {tr("as in NetHack"), tr("by size and shape")})},
        {u"mummy_wrapping"_s, tr("A mummy wrapping fits"),
         oneOf(rules.wrapping,
               {tr("as a cloak does"), tr("humanoids, small to huge"), tr("whoever wears armor")})},
        {u"slitherers_slip"_s, tr("Snakes slip out of armor"), yesOrNo(rules.slitherersSlipOut)},
        {u"no_armor"_s, tr("Symbols that wear no armor"), symbolsIn(rules.symbolsWithoutArmor)},
        {u"saddles"_s, tr("Symbols that take a saddle"), symbolsIn(rules.saddleSymbols)},
        {u"bars_corroded"_s, tr("The unsolid pass bars"), yesOrNo(rules.unsolidPassBars)},
        {u"bars_damage"_s, tr("Attacks that get through bars"),
         wordsIn(rules.damageThatPassesBars)},
        {u"bars_eaten"_s, tr("Metal eaters pass bars"), yesOrNo(rules.metalEatersPassBars)},
        {u"gap_shape"_s, tr("A big body of the right shape fits a diagonal gap"),
         rules.shapesThatFitGaps.words().size() == 1
             ? wordsIn(rules.shapesThatFitGaps)
             : yesOrNo(!rules.shapesThatFitGaps.words().empty())},
        {u"gap_phasing"_s, tr("Whatever walks through walls fits a diagonal gap"),
         yesOrNo(rules.phasersIgnoreGaps)},
        {u"engulfer_size"_s, tr("A swallower must be as big as its prey"),
         yesOrNo(rules.engulferMustBeAsBig)},
        {u"clingers"_s, tr("All clingers avoid holes"), yesOrNo(rules.clingersNeverFall)},
        {u"hero_carry"_s, tr("A polymorphed hero carries at least 1"),
         yesOrNo(rules.heroCarriesAtLeastOne)},
        {u"plain_attack_experience"_s, tr("Plain and empty attacks give experience"),
         yesOrNo(rules.plainAttacksGiveExperience)},
        {u"clone_rewards"_s, tr("Clones give less experience"), yesOrNo(rules.clonesGiveLess)},
        {u"clone_drops"_s, tr("Clones drop nothing"), yesOrNo(rules.clonesDropNothing)},
        {u"attack_slots"_s, tr("Attack slots"), toText(rules.attackSlots)},
        {u"double_experience"_s, tr("More damage that is worth twice the level"),
         wordsIn(rules.alsoWorthDouble)},
        {u"armor_by_level"_s, tr("Armor class improves with the level"),
         yesOrNo(rules.armorImprovesWithLevel)},
        {u"hero_carry_factor"_s, tr("A polymorphed hero's carry limit, times"),
         toText(rules.heroCarryFactor)},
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
    if (rules.hasSwamps) {
        waters << tr("swamps");
    }
    if (rules.hasStarlight) {
        waters << tr("starlight");
    }
    const QString sunsword = rules.lightHurts ? u'+' + die(sunswordSides) : tr("nothing");
    return {
        {u"gremlin_light"_s, tr("Light's damage to a gremlin"),
         rules.lightHurts ? die(glowSides) : tr("nothing")},
        {u"gremlin_camera"_s, tr("A camera's damage to a gremlin"),
         oneOf(rules.camera, {fill(tr("%1 to %2"), 0, flashSides - 1),
                              fill(tr("%1 to %2"), 1, flashSides), tr("more when near")})},
        {u"gremlin_sunsword"_s, tr("Sunsword's light on a gremlin"),
         rules.brightArtifactsKill ? tr("turns it to dust") : sunsword},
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
