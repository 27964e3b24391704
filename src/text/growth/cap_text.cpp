#include "text/growth/cap_text.h"

#include "core/growth/growth.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/growth/reason_text.h"
#include "text/species/species_text.h"

namespace grownups::text {
namespace {

/// Nothing if kills can give it no more levels.
std::optional<int> hpToNextLevel(const Monster& monster, const Game& game)
{
    if (!killsGiveALevel(monster, game)) {
        return std::nullopt;
    }
    if (growsOnEveryKill(monster, game.rules.growth)) {
        return 0;
    }
    return std::max(0, thresholdOf(monster, game).value + 1 - monster.maxHp);
}

QString whyItStops(const Monster& last, Route route, const Game& game)
{
    const int base = game[last.species].baseLevel;
    const int wraithHeadroom = game.rules.growth.wraithHeadroom;
    const GrowthRules& rules = game.rules.growth;
    if (rules.kind == GrowthKind::WorthyVictims && game[last.species].is(Trait::NeverGrows)) {
        return ReasonText::sentence(reason::NeverGrows{}, game);
    }
    if (rules.kind == GrowthKind::WorthyVictims && last.level > rules.lastGrowingLevel) {
        return ReasonText::sentence(reason::PastGrowing{rules.lastGrowingLevel}, game);
    }
    if (route == Route::Wraiths && hasWraithLimit(last, {}, rules)
        && last.level >= base + wraithHeadroom) {
        return fill(
            last.tame
                ? CapText::tr("A pet stops gaining from them %2 levels above its base level of %1.")
                : CapText::tr("It stops gaining from them %2 levels above its base level of %1."),
            base, wraithHeadroom);
    }
    const LevelLimit limit =
        levelLimitOf(last, route == Route::Kills ? GainSource::Kill : GainSource::Magic, game);
    if (last.level < limit.value && last.maxHp == hpRange.max) {
        return fill(CapText::tr("In the game it would go on to its limit of %1."),
                    ReasonText::derivation(limit));
    }
    const QString pattern = last.level > limit.value ? CapText::tr("That is past its limit of %1.")
                                                     : CapText::tr("Its limit is %1.");
    return fill(pattern, ReasonText::derivation(limit));
}

} // namespace

QString CapText::label(Route route)
{
    return entryFor(route, std::array{tr("Cap"), tr("Wraith limit"), tr("Potion limit")});
}

QString CapText::figure(const Cap& cap)
{
    switch (cap.ending) {
    case Cap::Ending::Loops: return QStringLiteral("∞");
    case Cap::Ending::Dies: return toText(cap.last.level) + QStringLiteral("†");
    case Cap::Ending::Stops: break;
    }
    return toText(cap.last.level);
}

QString CapText::explanation(const Cap& cap, Route route, const Game& game)
{
    const Monster& last = cap.last;
    const QString form = SpeciesText::withArticle(game[last.species], last.sex);
    QStringList parts;
    if (cap.ending == Cap::Ending::Loops) {
        parts << fill(
            tr("%1: none. Its forms run in a loop, and a change of form ignores every limit."),
            label(route));
    } else if (cap.ending == Cap::Ending::Dies) {
        parts << fill(
            tr("%1: level %2. Then it grows into %3, a species that is wiped out, and dies."),
            label(route), last.level, SpeciesText::withArticle(game[cap.fatalForm]));
    } else {
        parts << (route == Route::Kills && !cap.hpIsEndless
                      ? fill(tr("%1: level %2, as %3 with %4 HP."), label(route), last.level, form,
                             last.maxHp)
                      : fill(tr("%1: level %2, as %3."), label(route), last.level, form));
        parts << whyItStops(last, route, game);
        if (cap.hpIsEndless) {
            parts << endlessHp();
        }
        const bool isWildGolem =
            growsOnEveryKill(last, game.rules.growth) && game[last.species].is(Trait::Golem);
        if (route == Route::Kills
            && (game.rules.growth.kind == GrowthKind::Credits || isWildGolem)) {
            parts << fill(tr("That HP is for victims of level %1; stronger ones can give more."),
                          usualVictimLevel);
        }
    }
    if (cap.caveat) {
        parts << ReasonText::note(*cap.caveat);
    }
    return parts.join(u' ');
}

QString CapText::hp(const Cap& cap)
{
    return cap.hpIsEndless ? tr("endless HP") : fill(tr("%1 HP"), cap.last.maxHp);
}

QString CapText::endlessHp()
{
    return fill(tr("Its HP goes on rising with its kills. Grownups follows it up to %1."),
                Figures::count(hpRange.max));
}

QString CapText::onPrey(int level)
{
    return fill(tr("Your victims are too weak to take it past level %1."), level);
}

QString CapText::tableRemark(const GrowthRules& rules)
{
    switch (rules.kind) {
    case GrowthKind::WorthyVictims:
        return tr("The cap is for victims that always count. Mean kills are left out where weaker "
                  "ones may never bring it there, and HP where it rises without end.");
    case GrowthKind::Credits:
        return fill(tr("HP at the cap is for victims of level %1."), usualVictimLevel);
    case GrowthKind::Rolls: break;
    }
    return {};
}

QString CapText::outlook(const Monster& monster, const std::optional<Monster>& nextForm,
                         const Cap& cap, const Game& game)
{
    if (monster.dead) {
        return game.genocided.contains(monster.species)
                   ? tr("Died of growing into a wiped-out species")
                   : tr("Dead; its history says why");
    }
    if (nextForm) {
        const QString form = SpeciesText::withArticle(game[nextForm->species], nextForm->sex);
        return fill(nextForm->dead ? tr("Dies at level %2, on becoming %1")
                                   : tr("Becomes %1 at level %2"),
                    form, nextForm->level);
    }
    if (cap.hpIsEndless) {
        return fill(monster.level < cap.last.level
                        ? tr("Stops at level %1, but its HP never does")
                        : tr("At its cap of level %1, with ever more HP"),
                    cap.last.level);
    }
    return fill(monster.level < cap.last.level ? tr("Stops at level %1 with %2 HP")
                                               : tr("At its cap: level %1, up to %2 HP"),
                cap.last.level, cap.last.maxHp);
}

QString CapText::nextStep(const Monster& monster, const Game& game)
{
    const std::optional<int> missing = hpToNextLevel(monster, game);
    if (!missing) {
        return tr("no more levels");
    }
    return *missing == 0 ? fill(tr("any kill gives level %1"), monster.level + 1)
                         : fill(tr("%1 more HP for level %2"), *missing, monster.level + 1);
}

QString CapText::nextStepSentence(const Monster& monster, const Game& game)
{
    const std::optional<int> missing = hpToNextLevel(monster, game);
    if (!missing) {
        return tr("Kills can give it no more levels.");
    }
    return *missing == 0
               ? fill(tr("Any kill gives it level %1."), monster.level + 1)
               : fill(tr("It needs %1 more HP for level %2."), *missing, monster.level + 1);
}

} // namespace grownups::text
