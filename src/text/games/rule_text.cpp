#include "text/games/rule_text.h"

#include "text/fill.h"

namespace grownups::text {

using namespace Qt::StringLiterals;

namespace {

QString yesOrNo(bool answer)
{
    return answer ? RuleText::tr("yes") : RuleText::tr("no");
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
    QString hitDice =
        rules.hitDieSides.front() == rules.hitDieSides.back() ? tr("d8") : tr("d5 to d21, by size");
    if (rules.perLevelBonusSides > 0) {
        hitDice = fill(tr("d8, and level × d%1"), rules.perLevelBonusSides);
    }
    return {
        {u"forms_fix_sex"_s, tr("A new form can change its sex"), yesOrNo(rules.formsFixSex)},
        {u"magic_hp"_s, tr("HP from a magical gain"),
         rules.magicBonusSides > 0 ? fill(tr("d8 + d%1"), rules.magicBonusSides) : tr("d8")},
        {u"royal_jelly"_s, tr("Royal jelly makes a queen bee"), yesOrNo(rules.jellyFeedsBees)},
        {u"pet_attacks"_s, tr("An unhurt pet attacks up to"),
         fill(tr("its level + %1"), rules.petBoldness)},
        {u"random_monsters"_s, tr("Random monsters are drawn"),
         rules.drawsLikeNetHack ? tr("by difficulty") : tr("in its own way")},
        {u"hit_dice"_s, tr("Hit dice at birth"), hitDice},
        {u"all_ones"_s, tr("Hit dice of all ones give 1 more"), yesOrNo(rules.allOnesGetsBonus)},
        {u"dragon_hp"_s, tr("Adult dragons have their own HP rule"),
         yesOrNo(rules.dragonsHaveOwnHp)},
        {u"rider_hp"_s, tr("A Rider's extra HP"), toText(rules.riderBonusHp)},
        {u"demon_hp"_s, tr("Extra HP of demon lords and princes"),
         fill(tr("%1 and %2"), rules.demonLordBonusHp, rules.demonPrinceBonusHp)},
        {u"player_monsters"_s, tr("A player monster's level"),
         oneOf(rules.playerMonsterLevel, {tr("like any other's"), tr("random, by hero and depth"),
                                          tr("near the hero's, with more HP")})},
    };
}

std::vector<RuleLine> RuleText::body(const BodyRules& rules)
{
    return {
        {u"size_rules"_s, tr("Size rules"),
         rules.borrowed ? tr("not modelled; 3.6.7's are shown") : tr("its own")},
        {u"mummy_wrapping"_s, tr("A mummy wrapping fits"),
         rules.wrappingFitsHumanoids ? tr("humanoids, small to huge") : tr("as a cloak does")},
        {u"bars_corroded"_s, tr("The unsolid and the corrosive pass bars"),
         yesOrNo(rules.corrodersPassBars)},
        {u"bars_eaten"_s, tr("Metal eaters pass bars"), yesOrNo(rules.metalEatersPassBars)},
        {u"gap_shape"_s, tr("Shape excuses size in a diagonal gap"),
         yesOrNo(rules.shapeExcusesSizeInGaps)},
        {u"gap_phasing"_s, tr("Phasing excuses size and load there"),
         yesOrNo(rules.phasersIgnoreGaps)},
        {u"engulfer_size"_s, tr("An engulfer must be as big"), yesOrNo(rules.engulferMustBeAsBig)},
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
    const QString sunsword = rules.lightHurts ? tr("+d8") : tr("nothing");
    return {
        {u"gremlin_light"_s, tr("Light on a gremlin"), rules.lightHurts ? tr("d5") : tr("nothing")},
        {u"gremlin_camera"_s, tr("Camera on a gremlin"),
         oneOf(rules.camera, {tr("0 to 3"), tr("1 to 4"), tr("not modelled")})},
        {u"gremlin_sunsword"_s, tr("Sunsword on a gremlin"),
         rules.brightArtifactsKill ? tr("dust") : sunsword},
        {u"gremlin_waters"_s, tr("Other waters"),
         waters.isEmpty() ? tr("none") : waters.join(tr(", "))},
        {u"gremlin_hero"_s, tr("Hero divides at will in a pool"),
         yesOrNo(rules.heroDividesInPoolAtWill)},
        {u"theft_hours"_s, tr("Theft hours"), rules.theftNeedsNight ? tr("night") : tr("any")},
        {u"theft_choice"_s, tr("Theft takes"),
         oneOf(rules.theft, {tr("by d11"), tr("by d14; part of a resistance"),
                             tr("by d10; timed only"), tr("any; from monsters too")})},
        {u"theft_spoils"_s, tr("The thief gains"),
         oneOf(rules.spoils, {tr("nothing"), tr("fire, cold, poison"), tr("all it steals")})},
        {u"theft_clay_hero"_s, tr("Clay hero who cannot revert"),
         rules.unchangingClayHeroDies ? tr("dies") : tr("reverts")},
    };
}

} // namespace grownups::text
