#include "text/forecast/forecast_text.h"

#include "core/growth/caps.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/growth/event_words.h"
#include "text/species/species_text.h"

namespace grownups::text {

QString ForecastText::goal(const KillsToGoal& forecast, const Game& game)
{
    const Goal& goal = forecast.goal;
    if (goal.form) {
        return SpeciesText::withArticle(game[*goal.form], forecast.path.last.sex);
    }
    return fill(goal.isCap ? tr("its cap of level %1") : tr("level %1"), goal.level);
}

QString ForecastText::answer(const KillsToGoal& forecast, const Prey& prey, const Game& game)
{
    if (!forecast.path.arrives()) {
        return whyNever(forecast, prey, game);
    }
    const QString what = goal(forecast, game);
    const Range kills = forecast.path.kills;
    if (kills.max == 0) {
        return fill(forecast.goal.form ? tr("It is %1 already") : tr("It has reached %1 already"),
                    what);
    }
    if (kills.min == kills.max) {
        return capitalised(fill(tr("%1 after exactly %n kills", nullptr, kills.max), what));
    }
    return capitalised(fill(tr("%1 after about %n kills; 9 times in 10 within %2", nullptr,
                               qRound(forecast.kills.mean())),
                            what, forecast.kills.percentile(0.9)));
}

QString ForecastText::whyNever(const KillsToGoal& forecast, const Prey& prey, const Game& game)
{
    const Monster& last = forecast.path.last;
    const QString form = SpeciesText::withArticle(game[last.species], last.sex);
    const QString what = goal(forecast, game);
    if (forecast.path.ending == KillPath::Ending::Dies) {
        return fill(tr("Never: growing into %1 at level %2 kills it, as that form is genocided"),
                    form, last.level);
    }
    if (forecast.path.ending == KillPath::Ending::NoVictims) {
        if (prey.mix.isEmpty()) {
            return tr("No forecast: there are no victims");
        }
        return fill(tr("Never %1: at level %2 it attacks nothing above level %3, and no victim is "
                       "that weak"),
                    what, last.level, highestAttacked(last.level, game.rules));
    }
    if (capBy(last, Route::Kills, game).ending == Cap::Ending::Loops) {
        return forecast.goal.form
                   ? fill(tr("Never %1: its forms run in a loop without that one"), what)
                   : fill(tr("Never %1: no monster passes level %2"), what, levelRange.max);
    }
    if (forecast.goal.form && game[last.species].magicGrowsInto == forecast.goal.form) {
        return fill(tr("Never %1 by kills: that takes a potion, a wraith or royal jelly"), what);
    }
    if (forecast.goal.form) {
        return fill(tr("Never %1: kills do not lead there, and end as %2 of level %3"), what, form,
                    last.level);
    }
    return fill(tr("Never %1: kills stop at its cap, level %2 as %3"), what, last.level, form);
}

QString ForecastText::detail(const KillsToGoal& forecast)
{
    const Range kills = forecast.path.kills;
    QString counted = tr("It counts its own kills, not turns.");
    if (kills.min == kills.max) {
        return counted;
    }
    return fill(tr("At least %1 and at most %2; mean %3, median %4."), kills.min, kills.max,
                Figures::decimal(forecast.kills.mean(), 2), forecast.kills.percentile(0.5))
           + u' ' + counted;
}

QString ForecastText::floorCaveat(const GameInfo& game)
{
    return game.rules.victims.drawnByDifficulty
               ? QString()
               : fill(tr("An approximation: %1 draws its monsters differently."), game.title);
}

QString ForecastText::floorNote(int heroLevel, const GameInfo& game)
{
    return (fill(tr("A depth is for a level %1 hero, as set under “whoever turns up”."), heroLevel)
            + u' ' + floorCaveat(game))
        .trimmed();
}

QString ForecastText::label(StepKind kind)
{
    switch (kind.until) {
    case Until::NextForm: return tr("Kills to next form");
    case Until::Cap: return tr("Kills to the cap");
    case Until::Level: return tr("Kills to level");
    case Until::Count: break;
    }
    return EventWords::of(kind.event).plural;
}

QString ForecastText::step(const PlanStep& step)
{
    QString what;
    switch (step.kind.until) {
    case Until::Count: what = EventWords::of(step.kind.event, step.count).counted; break;
    case Until::NextForm: what = tr("kills to the next form"); break;
    case Until::Cap: what = tr("kills to the cap"); break;
    case Until::Level: what = fill(tr("kills to level %1"), step.count); break;
    }
    if (!step.isKills() || step.victims == StepVictims::Usual) {
        return what;
    }
    return step.victims == StepVictims::Depth
               ? fill(tr("%1 at depth %2"), what, step.depth)
               : fill(tr("%1 (victims of level %2)"), what, step.victimLevel);
}

QString ForecastText::plan(const Plan& plan)
{
    QStringList steps;
    for (const PlanStep& each : plan) {
        steps << step(each);
    }
    return steps.isEmpty() ? tr("nothing") : steps.join(SpeciesText::tr(", "));
}

QString ForecastText::fight(const PeacefulTarget& fight, const Game& game)
{
    const KillPath& path = fight.forecast.path;
    const int needed = fight.forecast.goal.level;
    if (fight.wraiths) {
        return fill(tr("From level %1. Kills stop at %2, so it needs %n wraith corpses after that",
                       nullptr, *fight.wraiths),
                    needed, path.last.level);
    }
    if (!path.arrives()) {
        return fill(tr("Not by these kills: it needs level %1"), needed);
    }
    if (path.kills.max == 0) {
        return tr("Already");
    }
    return fill(
        tr("From level %1, as %2: about %n kills", nullptr, qRound(fight.forecast.kills.mean())),
        needed, SpeciesText::withArticle(game[path.last.species], path.last.sex));
}

} // namespace grownups::text
