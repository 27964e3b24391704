#include "text/growth/birth_text.h"

#include "core/growth/growth.h"
#include "text/fill.h"

#include <QLocale>

namespace grownups::text {
namespace {

QString span(int low, int high)
{
    return low == high ? toText(low) : fill(BirthText::tr("(%1 to %2)"), low, high);
}

QString levelFromPlace(int base, const Birthplace& place, const BirthLevel& level,
                       const GrowthRules& rules)
{
    QStringList terms{fill(BirthText::tr("Base %1"), base)};
    if (level.forDepth < 0) {
        terms << fill(BirthText::tr("less 1 because depth %1 is below that"), place.depth);
    } else if (level.forDepth > 0) {
        terms << fill(level.pace == 1 ? BirthText::tr("plus %1 for depth: (%2 − %3) / 5")
                                      : BirthText::tr("plus %1 for depth: 2 × (%2 − %3) / 5"),
                      level.forDepth, place.depth, base);
    }
    if (level.forHero > 0) {
        terms << fill(level.pace == 1 ? BirthText::tr("plus %1 for the hero: (%2 − %3) / 4")
                                      : BirthText::tr("plus %1 for the hero: 2 × (%2 − %3) / 4"),
                      level.forHero, place.heroLevel, base);
    }
    if (terms.size() == 1) {
        terms << BirthText::tr("with nothing added for this depth and hero");
    }
    const bool isHeld = base + level.forDepth + level.forHero > level.highest;
    if (isHeld && rules.kind == GrowthKind::WorthyVictims) {
        terms << fill(BirthText::tr("held to its limit of %1"), level.highest);
    } else if (isHeld) {
        terms << fill(BirthText::tr("held to %1, the lower of %4 × %2 / %5 and %3"), level.highest,
                      base, rules.highestLevelLimit, rules.capRatio().numerator(),
                      rules.capRatio().denominator());
    }
    if (level.isMovedTowardHero) {
        terms << BirthText::tr(
            "then moved up or down at random, as an eladrin that is no higher than the hero");
    }
    return terms.join(BirthText::tr(", ")) + u'.';
}

QString formula(const HpFormula& least, const HpFormula& most)
{
    QStringList terms;
    if (most.fixed > 0) {
        terms << span(least.fixed, most.fixed);
    }
    if (most.dice > 0) {
        const QString dice = fill(BirthText::tr("%1d%2"), span(least.dice, most.dice),
                                  span(least.sides, most.sides));
        terms << (most.multiplier > 1 ? fill(QStringLiteral("%1 × %2"), most.multiplier, dice)
                                      : dice);
    }
    if (most.perLevel > 0) {
        terms << fill(BirthText::tr("%1 × d%2"), span(least.perLevel, most.perLevel),
                      most.bonusSides);
    }
    return terms.isEmpty() ? toText(1) : terms.join(QStringLiteral(" + "));
}

QString pattern(HpFormula::Basis basis)
{
    switch (basis) {
    case HpFormula::Basis::Golem: return BirthText::tr("Always %1, as a golem.");
    case HpFormula::Basis::Rider: return BirthText::tr("%1, as a Rider.");
    case HpFormula::Basis::GreatBase: return BirthText::tr("Always %1, from its base level.");
    case HpFormula::Basis::Dragon: return BirthText::tr("%1, as an adult dragon.");
    case HpFormula::Basis::DragonOnPlanes:
        return BirthText::tr("Always %1, as an adult dragon on the Planes.");
    case HpFormula::Basis::LevelZero: return BirthText::tr("%1 at level 0.");
    case HpFormula::Basis::HomePlane: return BirthText::tr("%1, on its home plane.");
    case HpFormula::Basis::QuestLeader: return BirthText::tr("%1, as a quest leader.");
    case HpFormula::Basis::PlayerMonster: return BirthText::tr("%1, as a player monster.");
    case HpFormula::Basis::FixedHp: return BirthText::tr("%1, from its fixed HP.");
    case HpFormula::Basis::FullHp: return BirthText::tr("%1: a full hit die for each base level.");
    case HpFormula::Basis::AroundPar: return BirthText::tr("%1: within a quarter of its par.");
    case HpFormula::Basis::Ordinary: break;
    }
    return BirthText::tr("%1: one hit die a level.");
}

} // namespace

QString BirthText::spread(const Spread& spread)
{
    if (spread.range.min == spread.range.max) {
        return toText(spread.range.min);
    }
    return fill(tr("%1 to %2 (mean %3)"), spread.range.min, spread.range.max,
                QLocale().toString(spread.mean, 'g', 5));
}

QString BirthText::levelReason(const Species& species, const Birthplace& place,
                               const BirthOdds& odds, const RuleSet& rules)
{
    if (const auto great = greatBaseOf(species, rules)) {
        return greatBase(species.baseLevel, *great);
    }
    switch (odds.lowest.level.basis) {
    case BirthLevel::Basis::AlwaysBase: return tr("It is always born at its base level.");
    case BirthLevel::Basis::FromHeroAndDepth:
        return tr(
            "A player monster has 2, plus up to half the hero's level, plus up to half the depth.");
    case BirthLevel::Basis::NearHero:
        return tr("A player monster is within 2 levels of the hero, and from 1 to 30.");
    case BirthLevel::Basis::OneDie:
        return fill(tr("A player monster has a random level from %1 to %2, whatever the depth."),
                    odds.level.range.min, odds.level.range.max);
    case BirthLevel::Basis::GreatBase:
    case BirthLevel::Basis::Place: break;
    }
    return levelFromPlace(species.baseLevel, place, odds.lowest.level, rules.growth);
}

QString BirthText::hpReason(const BirthOdds& odds)
{
    const HpFormula& least = odds.lowest.hp;
    const HpFormula& most = odds.highest.hp;
    QStringList parts{fill(pattern(most.basis), formula(least, most))};
    if (least.sides != most.sides && most.basis != HpFormula::Basis::AroundPar) {
        parts << tr("Its size decides the sides, drawn once for all its dice.");
    }
    if (most.allOnesBonus) {
        parts << tr("All ones give 1 more.");
    }
    if (least.fixed + least.dice < least.least && least.least > 1) {
        parts << fill(tr("It is at least %1."), least.least);
    }
    if (most.scale != Fraction(1, 1)) {
        parts << fill(tr("That is multiplied by %1."), most.scale);
    }
    if (most.tougher) {
        parts << tr("A player monster gets a quarter more.");
    }
    return parts.join(u' ');
}

QString BirthText::greatBase(int baseLevel, const GreatBase& great)
{
    const QString bonus =
        great.bonusHp > 0 ? fill(QStringLiteral(" + %1"), great.bonusHp) : QString();
    return fill(tr("A base level above %1 stands for hit points: 2 × (%2 − 6)%3 = %4. The birth "
                   "level is a quarter of that: %5."),
                highestOrdinaryLevel, baseLevel, bonus, great.hp, great.level);
}

} // namespace grownups::text
