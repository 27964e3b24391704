#include "text/forecast/forecast_text.h"

#include "core/growth/caps.h"
#include "core/growth/strategies/hit_dice.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/growth/cap_text.h"
#include "text/growth/event_words.h"
#include "text/growth/reason_text.h"
#include "text/species/species_text.h"

#include <cmath>

namespace grownups::text {

namespace {

int roundedKills(const KillsToGoal& forecast)
{
    return qRound(std::min(forecast.meanKills, 1e9));
}

/// Whether stronger victims would take it further.
bool stallsOnWeakVictims(const Monster& last, const Game& game)
{
    return game.rules.growth.capDependsOnVictims() && killsGiveALevel(last, game);
}

/// The lowest level of victims with which it could still get there.
std::optional<int> weakestVictimsFor(const Goal& goal, const Monster& monster, const Game& game)
{
    const int needed = goal.form ? game[*goal.form].baseLevel : goal.level;
    for (int level = levelRange.min; level <= levelRange.max; ++level) {
        if (furthestOn({VictimMix::ofLevel(level)}, monster, game).level >= needed) {
            return level;
        }
    }
    return std::nullopt;
}

QString otherEndings(const KillPath& path, const Game& game)
{
    QStringList parts;
    if (path.death) {
        const Monster& last = path.death->last;
        parts << fill(ForecastText::tr("With a chance of %1 it dies, on growing into %2."),
                      Figures::percent(path.death->odds),
                      SpeciesText::withArticle(game[last.species], last.sex));
    }
    if (path.standstill) {
        parts << fill(
            ForecastText::tr("With a chance of %1 it stops growing, at level %2 or below."),
            Figures::percent(path.standstill->odds), path.standstill->last.level);
    }
    return parts.join(u' ');
}

} // namespace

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
    if (!forecast.path.mayArrive()) {
        return whyNever(forecast, prey, game);
    }
    const QString what = goal(forecast, game);
    if (!forecast.path.arrives()) {
        return capitalised(fill(tr("%1 with a chance of %2, after about %n more kills", nullptr,
                                   roundedKills(forecast)),
                                what, Figures::percent(forecast.path.chance)));
    }
    const Range kills = forecast.path.kills;
    if (kills.max == 0) {
        return fill(forecast.goal.form ? tr("It is %1 already") : tr("It has reached %1 already"),
                    what);
    }
    // Only a followed pet can be unsure of this. A slight chance of it does not lead the answer.
    constexpr double nearlySure = 0.95;
    if (const double notYet = forecast.kills.atLeast(1); kills.min == 0 && notYet < nearlySure) {
        const double killsIfNotYet = notYet > 0 ? forecast.meanKills / notYet : 1;
        return capitalised(fill(tr("%1 already (%2), or after about %n more kills", nullptr,
                                   qRound(std::min(killsIfNotYet, 1e9))),
                                what,
                                Figures::percent(std::min(1 - notYet, std::nextafter(1.0, 0.0)))));
    }
    if (kills.min == kills.max) {
        return capitalised(fill(tr("%1 after exactly %n more kills", nullptr, kills.max), what));
    }
    return capitalised(
        fill(tr("%1 after about %n more kills", nullptr, roundedKills(forecast)), what));
}

QString ForecastText::whyNever(const KillsToGoal& forecast, const Prey& prey, const Game& game)
{
    const KillPath& path = forecast.path;
    const QString what =
        forecast.goal.form ? goal(forecast, game) : fill(tr("level %1"), forecast.goal.level);
    if (path.dies()) {
        if (path.kills.max == 0) {
            return tr("It is dead");
        }
        return path.kills.min == path.kills.max
                   ? tr("It dies after exactly %n more kills", nullptr, path.kills.max)
                   : tr("It dies after about %n more kills", nullptr, roundedKills(forecast));
    }
    if (path.ending == KillPath::Ending::NoVictims) {
        return prey.mix.isEmpty() ? tr("No forecast: there are no victims")
                                  : fill(tr("Never %1: no victim is weak enough"), what);
    }
    if (stallsOnWeakVictims(path.last, game)) {
        return fill(tr("Never %1: these victims take it only to level %2"), what, path.last.level);
    }
    if (forecast.goal.form) {
        return fill(tr("Never %1 by kills alone"), what);
    }
    return capBy(path.last, Route::Kills, game).ending == Cap::Ending::Loops
               ? fill(tr("Never %1: no monster passes level %2"), what, levelRange.max)
               : fill(tr("Never %1: kills stop at level %2"), what, path.last.level);
}

QString ForecastText::detail(const KillsToGoal& forecast)
{
    const Range range = forecast.path.kills;
    if (range.min == range.max) {
        return range.max == 0 || forecast.path.ending == KillPath::Ending::Uncertain
                   ? QString()
                   : tr("Luck makes no difference here.");
    }
    const Distribution& kills = forecast.killsToEnd();
    const QString mean = Figures::decimal(forecast.meanKills, 2);
    const std::optional<int> likelyMost = forecast.percentile(0.9);
    if (!likelyMost) {
        return fill(tr("Fewest possible %1, average %2. With a chance of %3 it takes more than %4 "
                       "kills, which are not charted."),
                    range.min, mean, Figures::percent(forecast.oddsUnlisted),
                    Figures::count(mostKillsListed));
    }
    QString spread = forecast.path.hasMostKills()
                         ? fill(tr("Fewest possible %1, most %2, average %3, median %4."),
                                range.min, range.max, mean, kills.percentile(0.5))
                         : fill(tr("Fewest possible %1, average %2, median %3. With bad luck it "
                                   "can take any number."),
                                range.min, mean, kills.percentile(0.5));
    if (forecast.path.ending == KillPath::Ending::Uncertain) {
        return fill(tr("If it gets there: %1"), spread);
    }
    if (likelyMost == range.max) {
        return spread;
    }
    return fill(tr("There is a %1 chance that it takes %2 or fewer."),
                Figures::percent(kills.atMost(*likelyMost)), *likelyMost)
           + u' ' + spread;
}

QString ForecastText::remark(const KillsToGoal& forecast, const Prey& prey, const Game& game)
{
    const Monster& last = forecast.path.last;
    const QString form = SpeciesText::withArticle(game[last.species], last.sex);
    if (forecast.path.death || forecast.path.standstill) {
        return otherEndings(forecast.path, game);
    }
    switch (forecast.path.ending) {
    case KillPath::Ending::Arrives: return forecast.goal.isCap ? hpAtCap(last, game) : QString();
    case KillPath::Ending::Dies:
        if (!game.genocided.contains(last.species)) {
            return {};
        }
        return fill(tr("Growing into %1 at level %2 kills it, because genocide has wiped that "
                       "species out."),
                    form, last.level);
    case KillPath::Ending::NoVictims:
        return prey.mix.isEmpty() ? QString()
                                  : fill(tr("At level %1 a pet attacks nothing above level %2."),
                                         last.level, highestAttacked(last, game));
    case KillPath::Ending::Uncertain:
    case KillPath::Ending::Stops: break;
    }
    if (stallsOnWeakVictims(last, game)) {
        const std::optional<int> enough = weakestVictimsFor(forecast.goal, last, game);
        return enough ? fill(tr("To get there it needs victims of level %1 or more."), *enough)
                      : fill(tr("From there on it takes victims of level %1 or more."),
                             weakestWorthyVictim(last, game.rules));
    }
    if (capBy(last, Route::Kills, game).ending == Cap::Ending::Loops) {
        return forecast.goal.form ? tr("Its forms run in a loop without that one.") : QString();
    }
    if (forecast.goal.form && game[last.species].magicGrowsInto == forecast.goal.form) {
        return tr("That form takes a potion, a wraith corpse or royal jelly.");
    }
    if (const auto next = successorOf(game[last.species], last.sex, GainSource::Kill, game);
        next && next->form == forecast.goal.form) {
        return fill(tr("Kills stop at level %1, and that form comes at level %2. Only magic can "
                       "bridge the gap."),
                    last.level, game[next->form].baseLevel);
    }
    return fill(tr("Kills take it no further than its cap: level %1, as %2."), last.level, form);
}

QString ForecastText::unedited(const KillsToGoal& forecast, const Prey& prey, const Game& game)
{
    const QString words = answer(forecast, prey, game);
    return forecast.path.kills.min == forecast.path.kills.max
               ? fill(tr("Without the what-if: %1."), words)
               : fill(tr("Without the what-if: %1 (average %2)."), words,
                      Figures::decimal(forecast.meanKills, 2));
}

QString ForecastText::hpAtCap(const Monster& arrived, const Game& game)
{
    const Cap cap = capBy(arrived, Route::Kills, game);
    if (cap.ending != Cap::Ending::Stops || cap.last.level != arrived.level
        || cap.last.maxHp <= arrived.maxHp) {
        return {};
    }
    if (!keepsToOnePath(arrived, game.rules)) {
        return cap.hpIsEndless ? CapText::endlessHp()
                               : tr("Later kills bring no more levels. On strong enough victims "
                                    "they can still add HP.");
    }
    return fill(
        tr("It is at its cap with %1 HP. Later kills still add HP, up to %2, but no more levels."),
        arrived.maxHp, cap.last.maxHp);
}

QString ForecastText::victims(const Victims& victims, const Birthplace& place, const Prey& prey,
                              const Game& game)
{
    const bool fromFloor = victims.source == VictimSource::Floor;
    if (prey.mix.isEmpty()) {
        return fromFloor ? fill(tr("No monster turns up at depth %1."), place.depth)
                         : tr("The list needs a victim with a weight above 0.");
    }
    const QString mean = Figures::decimal(prey.mix.meanLevel());
    QStringList sentences;
    switch (victims.source) {
    case VictimSource::Level:
        sentences << fill(tr("Every monster that it kills is of level %1."), prey.mix.highest());
        break;
    case VictimSource::List:
        sentences << fill(tr("Its victims come from your list, and average level %1."), mean);
        break;
    case VictimSource::Floor:
        sentences << fill(
            tr("Its victims are the monsters that turn up at depth %1, and average level %2."),
            place.depth, mean)
                  << floorCaveat(game);
        break;
    }
    if (prey.petOnly) {
        sentences << petOnlyNote();
    }
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString ForecastText::petOnlyNote()
{
    return tr("As a pet, it leaves those alone that are too strong for it.");
}

QString ForecastText::floorCaveat(const GameInfo& game)
{
    return game.rules.victims.drawnByDifficulty
               ? QString()
               : fill(tr("An approximation: %1 draws its monsters differently."), game.title);
}

QString ForecastText::floorNote(int heroLevel, const GameInfo& game)
{
    return (fill(tr("Who turns up at a depth is worked out for a hero of level %1."), heroLevel)
            + u' ' + floorCaveat(game))
        .trimmed();
}

QString ForecastText::label(StepKind kind)
{
    switch (kind.until) {
    case Until::NextForm: return tr("Kills to next form");
    case Until::Cap: return tr("Kills to its cap");
    case Until::Level: return tr("Kills to level");
    case Until::Target: return tr("Kills to the target");
    case Until::Count: break;
    }
    return EventWords::of(kind.event).plural;
}

QString ForecastText::step(const PlanStep& step, const QString& target)
{
    QString what;
    switch (step.kind.until) {
    case Until::Count: what = EventWords::of(step.kind.event, step.count).counted; break;
    case Until::NextForm: what = tr("kills to the next form"); break;
    case Until::Cap: what = tr("kills to the cap"); break;
    case Until::Target: what = fill(tr("kills to %1"), target); break;
    case Until::Level: what = fill(tr("kills to level %1"), step.count); break;
    }
    if (!step.isKills() || step.victims == StepVictims::Usual) {
        return what;
    }
    return step.victims == StepVictims::Depth
               ? fill(tr("%1 at depth %2"), what, step.depth)
               : fill(tr("%1 (victims of level %2)"), what, step.victimLevel);
}

QString ForecastText::plan(const PinnedPlan& plan, const Game& game)
{
    const QString target =
        goal({.goal = plan.target, .path = {.last = plan.start.likeliest()}}, game);
    QStringList steps;
    for (const PlanStep& each : plan.plan) {
        steps << step(each, target);
    }
    return steps.isEmpty() ? tr("nothing") : steps.join(SpeciesText::tr(", "));
}

QStringList ForecastText::planNotes(const ComparedPlan& compared, int heroLevel)
{
    const Plan& steps = compared.plan.plan;
    QStringList notes;
    if (compared.outcome.caveat) {
        notes << ReasonText::note(*compared.outcome.caveat);
    }
    const auto firstKills = std::ranges::find_if(steps, &PlanStep::isKills);
    if (std::ranges::count(firstKills, steps.end(), stepOf<event::Wraith>, &PlanStep::kind) > 0) {
        notes << fill(tr("A corpse keeps for only %1 turns, so a wraith corpse for later means "
                         "finding a fresh one then."),
                      turnsThatACorpseKeeps);
    }
    if (std::ranges::count(steps, StepVictims::Depth, &PlanStep::victims) > 0) {
        notes << floorNote(heroLevel, *compared.game);
    }
    if (compared.outcome.isCutShort) {
        notes << fill(tr("A step that takes more than %1 kills counts as never finishing."),
                      Figures::count(mostKillsListed));
    }
    if (compared.outcome.ends.size() == 1) {
        notes << hpAtCap(compared.outcome.ends.begin()->first, *compared.game);
    }
    notes.removeAll(QString());
    return notes;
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
    if (path.ending == KillPath::Ending::Uncertain) {
        return fill(tr("From level %1, which these kills bring with a chance of %2"), needed,
                    Figures::percent(path.chance));
    }
    if (!path.arrives()) {
        return fill(tr("Not by these kills: it needs level %1"), needed);
    }
    if (path.kills.max == 0) {
        return tr("Already");
    }
    return fill(tr("From level %1, as %2: about %n kills", nullptr, roundedKills(fight.forecast)),
                needed, SpeciesText::withArticle(game[path.last.species], path.last.sex));
}

} // namespace grownups::text
