#include "text/growth/reason_text.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/polymorph/polymorph_text.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

#include <QLocale>

namespace grownups::text {
namespace {

class Wording
{
    Q_DECLARE_TR_FUNCTIONS(ReasonText)

public:
    explicit Wording(const Game& game) : m_game(game) {}

    QString operator()(const reason::KillRoll& roll) const
    {
        return roll.victimLevel == 0
                   ? tr("A victim of level 0 always counts as a roll of 1.")
                   : fill(tr("Rolls %1 on a die of %2 sides (the victim's level plus 1)."),
                          roll.face, roll.victimLevel + 1);
    }

    QString operator()(const reason::Gain& gain) const
    {
        const int amount = gain.maxHp.to - gain.maxHp.from;
        const QString threshold = ReasonText::derivation(gain.threshold);
        if (amount == 0) {
            return fill(tr("The threshold is %1. Max HP is past it already, so there is no gain."),
                        threshold);
        }
        if (amount < gain.face) {
            return fill(tr("The threshold is %1, so the gain is cut to %2: max HP %3 → %4."),
                        threshold, amount, gain.maxHp.from, gain.maxHp.to);
        }
        return fill(tr("Max HP %1 → %2. The threshold is %3."), gain.maxHp.from, gain.maxHp.to,
                    threshold);
    }

    QString operator()(const reason::Healing& healing) const
    {
        if (healing.gain == 1) {
            return tr("A gain of 1 HP raises only the maximum.");
        }
        return fill(tr("It heals %1 HP (a second roll, from 0 to %2)."),
                    healing.hp.to - healing.hp.from, healing.gain - 1);
    }

    QString operator()(const reason::ThresholdHolds& holds) const
    {
        return fill(tr("%1 is not above %2: no new level."), holds.maxHp, holds.threshold);
    }

    QString operator()(const reason::ThresholdPassed& passed) const
    {
        return fill(tr("%1 is above %2."), passed.maxHp, passed.threshold);
    }

    QString operator()(const reason::MagicRoll& roll) const
    {
        if (roll.bonusSides == 0) {
            return fill(tr("Rolls %1 on a die of %2 sides: max HP %3 → %4."), roll.face, roll.sides,
                        roll.maxHp.from, roll.maxHp.to);
        }
        return fill(tr("Rolls %1 and %3, on dice of %2 and %4 sides: max HP %5 → %6."), roll.face,
                    roll.sides, roll.bonusFace, roll.bonusSides, roll.maxHp.from, roll.maxHp.to);
    }

    QString operator()(const reason::LevelGained& gained) const
    {
        return fill(tr("It reaches level %1."), gained.level);
    }

    QString operator()(const reason::NextFormAhead& ahead) const
    {
        return fill(tr("It becomes %1 at level %2."), a(ahead.form), baseOf(ahead.form));
    }

    QString operator()(const reason::FormChanged& change) const
    {
        if (change.isEarly) {
            return fill(tr("One that is not tame takes its next form at any level: it becomes %1."),
                        a(change.form));
        }
        const std::array patterns{
            tr("That is enough for %1 (base level %2): it grows up."),
            tr("That is enough for %1 (base level %2), the next form of a female: it grows up."),
            tr("That is enough for %1 (base level %2), its next form by magic: it grows up."),
        };
        return fill(entryFor(change.condition, patterns), a(change.form), baseOf(change.form));
    }

    QString operator()(const reason::SexChanged& change) const
    {
        return fill(tr("That form is always %1, so its sex changes."), label(change.sex));
    }

    QString operator()(const reason::FormGenocided& /*death*/) const
    {
        return tr("That species is wiped out (genocided), so it dies and leaves no corpse.");
    }

    QString operator()(const reason::HeldAtLimit& held) const
    {
        return fill(tr("But its limit is %1, so it stays at level %2."),
                    ReasonText::derivation(held.limit), held.level);
    }

    QString operator()(const reason::HeldAtTopLevel& /*held*/) const
    {
        return fill(tr("Grownups raises no level above %1."), levelRange.max);
    }

    QString operator()(const reason::HpTakenBack& back) const
    {
        return fill(tr("The point above the threshold is taken back: max HP %1."), back.maxHp);
    }

    QString operator()(const reason::HpCeiling& cut) const
    {
        return fill(tr("A level-up cuts max HP to the ceiling: %1 → %2."), cut.maxHp.from,
                    cut.maxHp.to);
    }

    QString operator()(const reason::WraithLimitReached& limit) const
    {
        return fill(tr("A pet gains from wraith corpses only below level %1 (base %2 + %3), and it "
                       "is level %4."),
                    limit.baseLevel + limit.headroom, limit.baseLevel, limit.headroom, limit.level);
    }

    QString operator()(const reason::JellyRaisesLevel& raise) const
    {
        return fill(tr("Jelly first lifts it to one level short of %1: %2 → %3. (In the game, only "
                       "if none is on the floor.)"),
                    a(raise.form), raise.level.from, raise.level.to);
    }

    QString operator()(const reason::JellyUseless& /*useless*/) const
    {
        return tr("It has no form that comes by magic, so nothing happens.");
    }

    QString operator()(const reason::UntamedAlwaysRises& /*rise*/) const
    {
        return tr("It is not tame, so any kill is enough for a level.");
    }

    QString operator()(const reason::HpAtProductLimit& /*limit*/) const
    {
        return fill(tr("Grownups follows maximum HP only up to %1, so it stays there."),
                    Figures::count(hpRange.max));
    }

    QString operator()(const reason::NeverGrows& /*never*/) const
    {
        return tr("This species never grows.");
    }

    QString operator()(const reason::PastGrowing& past) const
    {
        return fill(tr("Nothing changes a monster above level %1."), past.lastLevel);
    }

    QString operator()(const reason::Behind& behind) const
    {
        return fill(tr("Its max HP of %1 is more than one hit die (%3) below the threshold of %2, "
                       "so any kill counts."),
                    behind.maxHp, behind.threshold, behind.hitDie);
    }

    QString operator()(const reason::Worth& worth) const
    {
        const QString victim =
            worth.healerBonus > 0
                ? fill(tr("The victim's level %1, plus the Healer's bonus of %2,"),
                       worth.victimLevel, worth.healerBonus)
                : fill(tr("The victim's level %1"), worth.victimLevel);
        if (!worth.roll) {
            return fill(
                worth.counts ? tr(
                    "%1 is high enough for its own level %2, whatever the dice: the kill counts.")
                             : tr("%1 is too low for its own level %2, whatever the dice: the kill "
                                  "does not count."),
                victim, worth.level);
        }
        return fill(worth.counts ? tr("%1 and a roll of %2 on two dice of %3 sides make %4. That "
                                      "is above its own level %5: the kill counts.")
                                 : tr("%1 and a roll of %2 on two dice of %3 sides make %4. That "
                                      "is not above its own level %5: the kill does not count."),
                    victim, *worth.roll, worth.sides,
                    worth.victimLevel + worth.healerBonus + *worth.roll, worth.level);
    }

    QString operator()(const reason::FixedGain& gain) const
    {
        const int amount = gain.maxHp.to - gain.maxHp.from;
        QString words =
            fill(tr("It gains %1 HP: max HP %2 → %3."), amount, gain.maxHp.from, gain.maxHp.to);
        if (amount > 1 && gain.masteryFactor > 1) {
            words = fill(tr("Beast Mastery raises the gain to %1 HP: max HP %2 → %3."), amount,
                         gain.maxHp.from, gain.maxHp.to);
        } else if (amount > 1) {
            words = fill(tr("With a hit die of %4 sides it gains %1 HP: max HP %2 → %3."), amount,
                         gain.maxHp.from, gain.maxHp.to, gain.hitDie);
        }
        return words + u' '
               + fill(tr("The threshold is %1."), ReasonText::derivation(gain.threshold));
    }

    QString operator()(const reason::HpLostAtLimit& lost) const
    {
        return fill(tr("The level that is refused costs it 1 HP: max HP %1."), lost.maxHp);
    }

    QString operator()(const reason::CreditRoll& roll) const
    {
        const QString words =
            roll.sides == 1
                ? fill(tr("A victim of level %1 is too weak to give more than 1."),
                       roll.victimLevel)
                : fill(tr("Rolls %1 on a die of %2 sides (the victim's level %3 less its own)."),
                       roll.face, roll.sides, roll.victimLevel);
        return roll.number == 0
                   ? words
                   : fill(roll.number == 1 ? tr("First credit. %1") : tr("Second credit. %1"),
                          words);
    }

    QString operator()(const reason::CreditGain& gain) const
    {
        return (*this)(reason::Gain{gain.face, gain.threshold, gain.maxHp});
    }

    QString operator()(const reason::StepGain& gain) const
    {
        return fill(tr("Magic gives the step of its par, with no dice: max HP %1 → %2."),
                    gain.maxHp.from, gain.maxHp.to);
    }

    QString operator()(const reason::GainAtLimit& gain) const
    {
        const QString limit =
            fill(tr("Its limit is %1, so it gains no level."), ReasonText::derivation(gain.limit));
        if (gain.maxHp.to > gain.maxHp.from) {
            return limit + u' '
                   + fill(tr("Max HP %1 → %2, of at most %3."), gain.maxHp.from, gain.maxHp.to,
                          gain.ceiling);
        }
        return limit + u' '
               + (gain.maxHp.to >= gain.ceiling
                      ? fill(tr("Kills and magic raise its max HP only up to %1."), gain.ceiling)
                      : tr("Its max HP is past the threshold, so only a much larger roll would "
                           "raise it."));
    }

    QString operator()(const reason::ParChanged& change) const
    {
        return fill(
            tr("The new form has another par, and it keeps its surplus over that: max HP %1 → %2."),
            change.maxHp.from, change.maxHp.to);
    }

    QString operator()(const reason::Polymorphed& step) const
    {
        return PolymorphText::sentence(step);
    }

    QString operator()(const reason::Drained& step) const
    {
        if (step.isFatal) {
            return step.level.from == 0 ? tr("At level 0 it has no level to lose, so it dies.")
                                        : tr("The drain takes 2d6 HP, which is all that it has.");
        }
        return fill(tr("Level %1 → %2, and 2d6 from its HP: max HP %3 → %4. It never shrinks back "
                       "to an earlier form."),
                    step.level.from, step.level.to, step.maxHp.from, step.maxHp.to);
    }

    QString operator()(const reason::ResistsDrain& /*step*/) const
    {
        return tr("Its kind cannot be drained, so nothing changes.");
    }

    QString operator()(const reason::NotModelledHere& /*step*/) const
    {
        return fill(tr("This is not modelled for %1, so it changes nothing here."), m_game.title);
    }

private:
    QString a(SpeciesId form) const { return SpeciesText::withArticle(m_game[form]); }
    int baseOf(SpeciesId form) const { return m_game[form].baseLevel; }

    const Game& m_game;
};

} // namespace

QString ReasonText::sentence(const Reason& reason, const Game& game)
{
    return std::visit(Wording(game), reason);
}

QStringList ReasonText::sentences(const Reasons& reasons, const Game& game)
{
    QStringList lines;
    for (const Reason& reason : reasons) {
        lines << sentence(reason, game);
    }
    return lines;
}

QString ReasonText::derivation(const Threshold& threshold)
{
    switch (threshold.basis) {
    case Threshold::Basis::LevelZero: return fill(tr("%1 at level 0"), threshold.value);
    case Threshold::Basis::Golem:
        return fill(tr("%1 (a golem's max HP, ending in 9)"), threshold.value);
    case Threshold::Basis::HomePlane:
        return fill(tr("%1 × %2 = %3 on its home plane"), threshold.perLevel, threshold.level,
                    threshold.value);
    case Threshold::Basis::GolemByBase:
        return fill(tr("%1 × %2 = %3 (from a golem's fixed HP of %4)"), threshold.perLevel,
                    threshold.level, threshold.value, threshold.fixed);
    case Threshold::Basis::FixedPlusDice:
        return fill(tr("%4 + %1 × %2 = %3"), threshold.perLevel, threshold.level, threshold.value,
                    threshold.fixed);
    case Threshold::Basis::Fixed:
        return fill(tr("%1 (a tenth above its fixed HP of %2)"), threshold.value, threshold.fixed);
    case Threshold::Basis::Scaled:
        return fill(tr("%3 (%1 × %2, times its HP scale)"), threshold.perLevel, threshold.level,
                    threshold.value);
    case Threshold::Basis::Par:
        return fill(tr("%1 (to reach its par of %3 plus %2)"), threshold.value, threshold.perLevel,
                    threshold.fixed);
    case Threshold::Basis::Ordinary: break;
    }
    return fill(tr("%1 × %2 = %3"), threshold.perLevel, threshold.level, threshold.value);
}

QString ReasonText::derivation(const LevelLimit& limit)
{
    if (limit.healerBonus == 0) {
        return plainDerivation(limit);
    }
    LevelLimit plain = limit;
    plain.value -= limit.healerBonus;
    return fill(tr("%1: the Healer's bonus of %2 on top of %3"), limit.value, limit.healerBonus,
                plainDerivation(plain));
}

QString ReasonText::plainDerivation(const LevelLimit& limit)
{
    switch (limit.basis) {
    case LevelLimit::Basis::OwnOfSpecies:
        return fill(tr("%1, which the game sets for this species"), limit.value);
    case LevelLimit::Basis::Insight: return fill(tr("%1, by the hero's Insight"), limit.value);
    case LevelLimit::Basis::GreatBase: return fill(tr("%1, its own base level"), limit.value);
    case LevelLimit::Basis::Magic: return fill(tr("%1, the highest that magic gives"), limit.value);
    case LevelLimit::Basis::NextForm:
        return fill(tr("%1, the base level of its next form"), limit.value);
    case LevelLimit::Basis::PlayerMonster:
        return fill(tr("%1, as for every player monster"), limit.value);
    case LevelLimit::Basis::Lowest:
        return fill(tr("%1, the lowest that a limit can be"), limit.value);
    case LevelLimit::Basis::Highest:
        return fill(tr("%1, the highest that a limit can be"), limit.value);
    case LevelLimit::Basis::HighestForGreat:
        return fill(tr("%1, as for every base level above %2"), limit.value, highestOrdinaryLevel);
    case LevelLimit::Basis::BaseLevel: break;
    }
    if (limit.ratio == Fraction(3, 2)) {
        return fill(limit.baseLevel % 2 == 0
                        ? tr("%1, one and a half times its base level of %2")
                        : tr("%1, one and a half times its base level of %2, rounded down"),
                    limit.value, limit.baseLevel);
    }
    return fill(tr("%1, its base level of %2 times %3"), limit.value, limit.baseLevel,
                QLocale().toString(limit.ratio.toDouble()));
}

QString ReasonText::note(Caveat caveat)
{
    switch (caveat) {
    case Caveat::AnimalDrinksNothing: return tr("In the game an animal drinks no potions.");
    case Caveat::MindlessDrinksNothing: return tr("In the game the mindless drink no potions.");
    case Caveat::HandlessDrinksNothing: return tr("In the game the handless drink no potions.");
    case Caveat::EatsNoMeat: return tr("In the game only meat eaters eat wraiths.");
    case Caveat::WantsBlood:
        return tr("In this game a vampire refuses a wraith corpse, which has no blood.");
    case Caveat::NoUseForJelly:
        return tr(
            "Jelly only works on a species with a next form by magic, such as 5.0.0's killer bee.");
    case Caveat::GameHasNoJellyGrowth: break;
    }
    return tr("In this game jelly makes nothing grow.");
}

} // namespace grownups::text
