#include "support/record.h"

#include "core/body/verdicts.h"
#include "core/forecast/comparison.h"
#include "core/forecast/sampling.h"
#include "core/gremlins/colony_run.h"
#include "core/gremlins/encounter.h"
#include "core/gremlins/theft.h"
#include "core/scenario/results.h"
#include "core/scenario/species_finder.h"
#include "core/tables/filter.h"
#include "text/fill.h"

#include <QTextStream>

namespace grownups::test {
namespace {

using text::keyOf;
using text::toText;

QString figuresOf(const Monster& monster, const Game& game)
{
    return QString("%1 %2 L%3 %4/%5%6")
        .arg(toText(game[monster.species].name), keyOf(monster.sex))
        .arg(monster.level)
        .arg(monster.hp)
        .arg(monster.maxHp)
        .arg(monster.dead ? " dead" : "");
}

void recordHistories(QTextStream& out, const Scenario& scenario, const GameCatalog& catalog)
{
    for (const RosterMonster& monster : scenario.roster) {
        const Results results = evaluate(catalog, scenario, {.selection = {monster.id}});
        out << "history of " << toText(monster.name) << '\n';
        for (const HistoryRow& historyRow : results.timeline) {
            out << "  " << figuresOf(historyRow.monster, results.game()) << '\n';
        }
    }
}

void recordForecast(QTextStream& out, const Scenario& scenario, const Results& results,
                    const GameCatalog& catalog)
{
    const Game& game = results.game();
    const ForecastQuery query =
        forecastQueryOf(results, scenario, SpeciesFinder(catalog, scenario, game));
    const KillsToGoal forecast = killsTo(query.goalIn(game), query.start, query.prey, game);
    const Sample sample =
        sampleOf(scenario.forecast.runs, scenario.luckOf(Luck::Samples), query, game);
    out << "mean kills " << forecast.kills.mean() << ", sampled " << sample.kills.mean() << " in "
        << sample.runs << " runs, the last " << sample.lastKills << '\n';
    for (const ComparedPlan& plan : comparePlans(catalog, scenario, results)) {
        out << "plan " << plan.outcome.kills.mean() << " kills to "
            << plan.outcome.meanOf(&Monster::maxHp) << " HP\n";
    }
}

void recordGremlins(QTextStream& out, const Scenario& scenario, const Results& results,
                    const GameCatalog& catalog)
{
    const GremlinInputs& inputs = scenario.gremlins;
    const GremlinSetup setup = GremlinSetup::of(catalog, scenario, results.overview);
    const ColonyRun run(
        Colony(setup, inputs.colony, luckOfColony(scenario.seed, inputs.colony.number)));
    out << "colony of " << toText(setup.species().name) << " in " << toText(setup.game->title)
        << ':';
    for (const int population : run.populations()) {
        out << ' ' << population;
    }
    const Colony last = run.at(run.lastTurn());
    out << "\n  HP:";
    for (const std::size_t place : last.living()) {
        out << ' ' << last.tree()[place].monster.hp << '/' << last.tree()[place].monster.maxHp;
    }
    const PopulationBand band = sampleBand(run.start(), scenario.luckOf(Luck::OtherColonies));
    out << "\n  others: " << band.points.back().population.p5 << " to "
        << band.points.back().population.p95 << '\n';

    const auto outcomes = outcomesOf(inputs.one, inputs.charges, setup);
    out << "one gremlin: outcome "
        << pick(outcomes,
                scenario.luckOf(Luck::Encounter).fork(inputs.one.tries).fork(inputs.one.hp))
        << " of " << outcomes.size() << "\ntheft:";
    for (const Intrinsic intrinsic : inputs.theft.has.values()) {
        out << ' ' << keyOf(intrinsic) << ' '
            << oddsOfLosing(intrinsic, inputs.theft.hits, inputs.theft.has, setup.rules());
    }
    out << '\n';
}

void recordState(QTextStream& out, const Scenario& scenario, const ViewState& view,
                 const GameCatalog& catalog)
{
    const Results results = evaluate(catalog, scenario, view);
    const Game& game = results.game();
    out << keyOf(game.id) << ", " << game.bestiary.size() << " species, page " << keyOf(view.page)
        << ", row " << results.row << ": " << figuresOf(results.monster(), game) << '\n';
    recordHistories(out, scenario, catalog);
    recordForecast(out, scenario, results, catalog);
    recordGremlins(out, scenario, results, catalog);

    const BodySetting body = bodySettingOf(scenario.body, SpeciesFinder(catalog, scenario, game));
    out << "verdicts:";
    for (const BodyQuestion each : allOf<BodyQuestion>()) {
        out << ' ' << verdictOn(each, game[results.inspected], game.rules.body, body).value;
    }
    out << "\nfiltered: "
        << std::ranges::count_if(game.bestiary.all(),
                                 [&](const Species& species) {
                                     return passes(species, scenario.tables.filter,
                                                   *results.overview, body);
                                 })
        << '\n';
}

} // namespace

QString recordOf(const io::SavedWork& work, const GameCatalog& catalog)
{
    QString record;
    QTextStream out(&record);
    recordState(out, work.scenario, work.view, catalog);
    for (const Slide& slide : work.lesson.slides) {
        out << "slide " << keyOf(slide.exhibit) << " with";
        for (const Control control : slide.controls.values()) {
            out << ' ' << keyOf(control);
        }
        for (const std::string& words :
             {slide.title, slide.caption, slide.question, slide.answer, slide.notes}) {
            out << '|' << toText(words);
        }
        out << '\n';
        recordState(out, slide.scenario, slide.view, catalog);
    }
    return record;
}

} // namespace grownups::test
