#include "document/fights/fight_values.h"
#include "document/forecast/forecast_values.h"
#include "document/gremlins/gremlin_values.h"
#include "document/tables/table_values.h"
#include "groups.h"
#include "inputs.h"
#include "report.h"
#include "support/games.h"

#include <QTest>

namespace grownups::bench {

namespace {

/// Cancels a job at several points of its run, and gives the longest wait for it to stop. A job
/// that is over before it can be cancelled counts with its whole time.
double longestStop(const QObject& owner, Worker& worker, const std::function<void()>& start)
{
    double longest = 0;
    for (const int afterMs : {0, 20, 60, 150, 400}) {
        const double starting = measure(1, [&](int) { start(); }).median;
        const bool ended = afterMs == 0
                               ? !worker.isBusy()
                               : QTest::qWaitFor([&] { return !worker.isBusy(); }, afterMs);
        if (!ended) {
            longest = std::max(longest, measure(1, [&](int) {
                                            worker.cancel();
                                            finishWork(owner);
                                        }).median);
        }
        if (worker.state() == Worker::State::Failed) {
            qFatal("A job failed: %s", qPrintable(worker.failure()));
        }
        if (ended) {
            return afterMs == 0 ? starting : longest;
        }
    }
    return longest;
}

Baseline plainStop()
{
    QObject owner;
    Worker worker(&owner);
    const auto spin = [](const Progress& progress) {
        while (progress(0)) {
        }
        return true;
    };
    return {longestStop(owner, worker, [&] { worker.run(spin, [](bool) {}); }),
            "a job that only asks whether to stop"};
}

class StopReport
{
public:
    void add(const QString& job, DerivedValue& value)
    {
        const double ms = longestStop(value, value.worker(), [&] { value.retry(); });
        m_longest = std::max(m_longest, ms);
        report(job, ms, goalMs, m_baseline);
    }

    void conclude() const { report("longest for any job to stop", m_longest, goalMs, m_baseline); }

private:
    static constexpr double goalMs = 100;

    Baseline m_baseline = plainStop();
    double m_longest = 0;
};

/// For a value that others depend on, and that may have been cut short.
void workOutWhole(DerivedValue& value)
{
    value.retry();
    finishWork(value);
}

void cancelForecasts(const GameCatalog& catalog, StopReport& stops)
{
    Document document(catalog, test::hackEm);
    askHardForecast(document);
    document.edit({}, [](ScenarioEditor& editor) {
        ForecastInputs& inputs = editor.scenario().forecast;
        inputs.kills = killsRange.max;
        inputs.runs = runsRange.max;
        inputs.plan = {{stepOf<event::Kill>, 100}, {killsUntil(Until::Level), levelRange.max}};
    });
    ForecastValues& values = document.forecasts();
    stops.add("crocodile: kills to level 127", values.killsToGoal);
    stops.add("crocodile: over 10,000 kills", values.trajectory);
    stops.add("crocodile: after 10,000 kills", values.afterKills);
    stops.add("crocodile: sweep", values.sweep);
    stops.add("crocodile: peaceful targets", document.fights().peacefulTargets);
    stops.add("crocodile: Markov chain", values.chain);
    stops.add("crocodile: a plan", values.plans);
    workOutWhole(values.killsToGoal);
    stops.add("crocodile: a million runs", values.sample);
}

void cancelGremlins(const GameCatalog& catalog, StopReport& stops)
{
    Document document(catalog, test::nethack500);
    GremlinValues& values = document.gremlins();
    document.edit({}, [](ScenarioEditor& editor) {
        GremlinInputs& inputs = editor.scenario().gremlins;
        inputs.colony = {.hp = floorCapacity, .maxHp = floorCapacity, .turns = turnsRange.max};
        inputs.theft.hits = hitsRange.max;
    });
    stops.add("100,000 turns of a colony with an exact mean", values.run);
    stops.add("theft in 1,000 hits", values.theft);
    stops.add("the table of gremlins by game", values.games);

    document.edit({}, [](ScenarioEditor& editor) {
        editor.scenario().gremlins.colony = {.founders = foundersRange.max,
                                             .hp = 99,
                                             .maxHp = 99,
                                             .healing = healingRange.max,
                                             .preyPercent = 20,
                                             .preyLevel = 5,
                                             .turns = turnsRange.max};
    });
    document.updateView([](ViewState& view) { view.colonyTurn = turnsRange.max - 1; });
    stops.add("100,000 turns of a full floor", values.run);
    workOutWhole(values.run);
    stops.add("going to its last turn but one", values.turn);
    stops.add("sampling other colonies like it", values.band);
}

void cancelFights(const GameCatalog& catalog, StopReport& stops)
{
    Document document(catalog, test::nethack500);
    const Bestiary& bestiary = catalog[test::nethack500].bestiary;
    document.preview(*bestiary.named("troll"));
    document.edit({}, [&](ScenarioEditor& editor) {
        editor.editMonster({.level = 10, .maxHp = 999});
        editor.setFoe(bestiary.named("troll"));
        editor.scenario().fights.foeSetup.maxHp = 999;
        editor.scenario().place = {30, 30};
        editor.scenario().gremlins.farm = {.roundTurns = 50, .conflictTurns = 5};
    });
    stops.add("a troll of 999 HP: the floor", document.fights().floor);
    stops.add("a troll of 999 HP: one duel", document.fights().duel);
    stops.add("a farm that fills its floor", document.gremlins().farm);
}

void cancelTables(const GameCatalog& catalog, Shape shape, StopReport& stops)
{
    Document document(catalog, test::nethack500);
    importBestiary(document, bestiaryInOne(shape, 20'000));
    document.edit({}, [](ScenarioEditor& editor) {
        editor.scenario().tables.second = editor.scenario().game;
    });
    const QString name = shape == Shape::Chain ? "a chain of 20,000: %1" : "a ring of 20,000: %1";
    for (const TablesTab tab : allOf<TablesTab>()) {
        if (tableKindOf(tab)) {
            document.updateView([tab](ViewState& view) { view.tablesTab = tab; });
            stops.add(name.arg(wordOf(tab).data()), document.tables().species);
        }
    }
    stops.add(name.arg("games"), document.tables().comparison);
    stops.add(name.arg("check"), document.tables().check);
}

} // namespace

void benchCancelling(const GameCatalog& catalog)
{
    StopReport stops;
    cancelForecasts(catalog, stops);
    cancelGremlins(catalog, stops);
    cancelFights(catalog, stops);
    cancelTables(catalog, Shape::Chain, stops);
    cancelTables(catalog, Shape::Ring, stops);
    stops.conclude();
}

} // namespace grownups::bench
