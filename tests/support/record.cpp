#include "support/record.h"

#include "core/body/verdicts.h"
#include "core/forecast/comparison.h"
#include "core/forecast/sampling.h"
#include "core/gremlins/colony_run.h"
#include "core/gremlins/encounter.h"
#include "core/gremlins/theft.h"
#include "core/scenario/results.h"
#include "core/tables/filter.h"
#include "text/fill.h"

#include <QTextStream>

namespace grownups::test {
namespace {

using text::keyOf;
using text::toText;

QString figuresOf(const Monster& monster, const World& world)
{
    return QString("%1 %2 L%3 %4/%5%6")
        .arg(toText(world[monster.species].name), keyOf(monster.sex))
        .arg(monster.level)
        .arg(monster.hp)
        .arg(monster.maxHp)
        .arg(monster.dead ? " dead" : "");
}

void recordHistories(QTextStream& out, const Scenario& scenario, const Catalog& catalog)
{
    for (const RosterMonster& monster : scenario.roster) {
        const Results results = evaluate(catalog, scenario, {.selection = {monster.id}});
        out << "history of " << toText(monster.name) << '\n';
        for (const Moment& moment : results.timeline) {
            out << "  " << figuresOf(moment.monster, results.world()) << '\n';
        }
    }
}

void recordForecast(QTextStream& out, const Scenario& scenario, const Results& results,
                    const Catalog& catalog)
{
    const World& world = results.world();
    const Question question =
        questionOf(results.monster(), scenario, Resolver(catalog, scenario, world));
    const Wait wait = waitFor(question.goalIn(world), question.start, question.prey, world);
    const Sample sample =
        sampleOf(scenario.forecast.runs, scenario.luckOf(Luck::Samples), question, world);
    out << "mean kills " << wait.kills.mean() << ", sampled " << sample.kills.mean() << " in "
        << sample.runs << " runs, the last " << sample.lastKills << '\n';
    for (const ComparedPlan& plan : comparePlans(catalog, scenario, results)) {
        out << "plan " << plan.outcome.kills.mean() << " kills to "
            << plan.outcome.meanOf(&Monster::maxHp) << " HP\n";
    }
}

void recordGremlins(QTextStream& out, const Scenario& scenario, const Results& results,
                    const Catalog& catalog)
{
    const GremlinInputs& inputs = scenario.gremlins;
    const Lab lab = Lab::of(catalog, scenario, results);
    const ColonyRun run(Colony(lab, inputs.colony, scenario.luckOf(Luck::Colony)));
    out << "colony of " << toText(lab.species().name) << " in " << toText(lab.title()) << ':';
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

    const auto outcomes = outcomesOf(inputs.one, inputs.charges, lab);
    out << "one gremlin: outcome "
        << pick(outcomes,
                scenario.luckOf(Luck::Encounter).fork(inputs.one.tries).fork(inputs.one.hp))
        << " of " << outcomes.size() << "\ntheft:";
    for (const Intrinsic intrinsic : inputs.theft.has.values()) {
        out << ' ' << keyOf(intrinsic) << ' '
            << oddsOfLosing(intrinsic, inputs.theft.hits, inputs.theft.has, lab.rules());
    }
    out << '\n';
}

void recordState(QTextStream& out, const Scenario& scenario, const ViewState& view,
                 const Catalog& catalog)
{
    const Results results = evaluate(catalog, scenario, view);
    const World& world = results.world();
    out << keyOf(world.game) << ", " << world.bestiary.size() << " species, page "
        << keyOf(view.page) << ", row " << results.row << ": "
        << figuresOf(results.monster(), world) << '\n';
    recordHistories(out, scenario, catalog);
    recordForecast(out, scenario, results, catalog);
    recordGremlins(out, scenario, results, catalog);

    const BodySetting body = bodySettingOf(scenario.body, Resolver(catalog, scenario, world));
    out << "verdicts:";
    for (const BodyQuestion each : allOf<BodyQuestion>()) {
        out << ' ' << verdictOn(each, world[results.inspected], world.rules().body, body).value;
    }
    out << "\nfiltered: "
        << std::ranges::count_if(world.bestiary.all(),
                                 [&](const Species& species) {
                                     return passes(species, scenario.tables.filter, *results.atlas,
                                                   body);
                                 })
        << '\n';
}

} // namespace

QString recordOf(const io::Stored& stored, const Catalog& catalog)
{
    QString record;
    QTextStream out(&record);
    recordState(out, stored.scenario, stored.view, catalog);
    for (const Slide& slide : stored.slides) {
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
