#include "text/growth/limit_text.h"

#include "text/fill.h"
#include "text/growth/reason_text.h"
#include "text/species/species_text.h"

namespace grownups::text {
namespace {

QString whyItStops(const Monster& last, Route route, const World& world)
{
    const int base = world[last.species].baseLevel;
    if (route == Route::Wraiths && last.level >= base + wraithHeadroom) {
        return fill(LimitText::tr("A pet stops gaining at base %1 + %2."), base, wraithHeadroom);
    }
    const LevelLimit limit =
        limitOf(last, route == Route::Kills ? Source::Kill : Source::Magic, world);
    const QString pattern = last.level > limit.value
                                ? LimitText::tr("That is past its limit of %1.")
                                : LimitText::tr("Its limit is %1.");
    return fill(pattern, ReasonText::derivation(limit));
}

} // namespace

QString LimitText::label(Route route)
{
    return std::array{tr("Cap"), tr("Wraith limit"), tr("Potion limit")}.at(indexOf(route));
}

QString LimitText::figure(const Limit& limit)
{
    switch (limit.ending) {
    case Limit::Ending::Loops: return QStringLiteral("∞");
    case Limit::Ending::Dies: return toText(limit.last.level) + QStringLiteral("†");
    case Limit::Ending::Stops: break;
    }
    return toText(limit.last.level);
}

QString LimitText::explanation(const Limit& limit, Route route, const World& world)
{
    const Monster& last = limit.last;
    const QString form = SpeciesText::withArticle(world[last.species], last.sex);
    QStringList parts;
    if (limit.ending == Limit::Ending::Loops) {
        parts << fill(
            tr("%1: none. Its forms run in a loop, and a change of form ignores every limit."),
            label(route));
    } else if (limit.ending == Limit::Ending::Dies) {
        parts << fill(tr("%1: level %2. Then it grows into %3, which is genocided, and dies."),
                      label(route), last.level, SpeciesText::withArticle(world[limit.fatalForm]));
    } else {
        parts << (route == Route::Kills
                      ? fill(tr("%1: level %2, as %3 with %4 HP."), label(route), last.level, form,
                             last.maxHp)
                      : fill(tr("%1: level %2, as %3."), label(route), last.level, form));
        parts << whyItStops(last, route, world);
    }
    if (limit.caveat) {
        parts << ReasonText::note(*limit.caveat);
    }
    return parts.join(u' ');
}

QString LimitText::outlook(const Monster& monster, const std::optional<Monster>& nextForm,
                           const Limit& cap, const World& world)
{
    if (monster.dead) {
        return tr("Died of growing into a genocided form");
    }
    if (nextForm) {
        const QString form = SpeciesText::withArticle(world[nextForm->species], nextForm->sex);
        return fill(nextForm->dead ? tr("Dies at level %2: %1 is genocided")
                                   : tr("Becomes %1 at level %2"),
                    form, nextForm->level);
    }
    return fill(monster.level < cap.last.level ? tr("Stops at level %1 with %2 HP")
                                               : tr("At its cap: level %1, up to %2 HP"),
                cap.last.level, cap.last.maxHp);
}

QString LimitText::nextStep(const Monster& monster, const World& world)
{
    const int missing = thresholdOf(monster, world).value + 1 - monster.maxHp;
    const Monster next = strideByKills(strideByKills(monster, world), world);
    if (next.level == monster.level) {
        return tr("no more levels");
    }
    if (missing <= 0) {
        return fill(tr("any kill gives level %1"), monster.level + 1);
    }
    return fill(tr("%1 more HP for level %2"), missing, monster.level + 1);
}

} // namespace grownups::text
