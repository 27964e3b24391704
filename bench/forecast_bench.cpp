#include "baselines.h"
#include "core/forecast/comparison.h"
#include "core/forecast/trajectory.h"
#include "core/growth/growth.h"
#include "groups.h"
#include "inputs.h"
#include "stage.h"
#include "support/games.h"
#include "text/fill.h"

namespace grownups::bench {

namespace {

/// What a forecast replaces: playing the kills with dice, a thousand times.
Baseline sampling(const Monster& start, const VictimMix& victims, int kills, const Game& game)
{
    std::vector<int> levels;
    Random random(1);
    for (int kill = 0; kill < kills; ++kill) {
        int level = 0;
        for (double left = random.uniform() - victims.oddsOf(0);
             left > 0 && level < victims.highest(); left -= victims.oddsOf(level)) {
            ++level;
        }
        levels.push_back(level);
    }
    return {measure(3,
                    [&](int) {
                        RandomDice dice(Random(1));
                        for (int run = 0; run < 1000; ++run) {
                            Monster monster = start;
                            for (const int level : levels) {
                                monster = play(monster, event::Kill{level}, game, dice);
                            }
                        }
                    })
                .median,
            "sampling 1,000 runs"};
}

/// One species' forecast from birth to its cap.
struct CapForecast {
    std::shared_ptr<const GameOverview> overview;
    Monster born;
    int victimLevel = 0;
    double ms = 0;

    Distribution run() const
    {
        const Game& game = overview->game;
        return killsTo(goalOf({TargetKind::Cap}, {}, born, game), born,
                       {VictimMix::ofLevel(victimLevel)}, game)
            .kills;
    }
    double time(int rounds) const
    {
        return measure(rounds, [this](int) { run(); }).median;
    }
};

void reportSlowest(const QString& what, std::vector<CapForecast> forecasts, double goal)
{
    // One timing can be the machine's hiccup, so each is timed again while it could be the worst.
    std::ranges::sort(forecasts, std::greater(), &CapForecast::ms);
    CapForecast worst;
    for (CapForecast& each : forecasts) {
        if (each.ms <= worst.ms) {
            break;
        }
        each.ms = each.time(3);
        if (each.ms > worst.ms) {
            worst = each;
        }
    }
    const Game& game = worst.overview->game;
    Baseline sampled = sampling(worst.born, VictimMix::ofLevel(worst.victimLevel),
                                qRound(worst.run().mean()), game);
    sampled.what += text::fill(QString(" of %1 in %2, victims of level %3"),
                               game[worst.born.species].name, game.title, worst.victimLevel);
    report(what + " from birth to cap, median", worst.ms, goal, sampled);
}

void benchSlowestForecasts(const GameCatalog& catalog)
{
    const std::set<std::string> startingPets{"little dog", "kitten", "pony"};
    std::vector<CapForecast> pets;
    std::vector<CapForecast> all;
    std::vector<CapForecast> onGiants;
    for (const GameId gameId : catalog.games()) {
        const auto overview = std::make_shared<const GameOverview>(catalog[gameId], GameEdits());
        for (const Species& species : overview->game.bestiary.all()) {
            // The weakest newborn has the longest way to go.
            EveryRoll lowestDice;
            const Monster born = rollNewborn(species, {}, overview->game.rules, lowestDice);
            for (const int level : {0, 1, 2, 3, 5, 8, 12, 17, 23, 30, 40, 49, 127}) {
                // No game has a victim above level 49 but for a few demons.
                CapForecast& forecast =
                    (level <= 49 ? all : onGiants).emplace_back(CapForecast{overview, born, level});
                forecast.ms = forecast.time(1);
                if (startingPets.contains(species.name)) {
                    pets.push_back(forecast);
                }
            }
        }
    }
    reportSlowest("slowest starting pet", pets, 2);
    reportSlowest("slowest species", all, 50);
    reportSlowest("the same on victims of level 127,", onGiants, 50);
}

void benchHardTarget(const GameCatalog& catalog)
{
    Document document(catalog, test::hackEm);
    askHardForecast(document);
    const ForecastQuery query = document.forecastQuery();
    const Game& game = document.results().game();
    Distribution kills;
    const Timing timing = measure(
        1, [&](int) { kills = killsTo(query.goalIn(game), query.start, query.prey, game).kills; });
    report("crocodile to level 127 at depth 40, once", timing.median, 1000,
           sampling(query.start.likeliest(), query.prey.mix, qRound(kills.mean()), game));
}

/// One view of the page.
struct ForecastView {
    const char* name = nullptr;
    ForecastTab tab{};
    HowLongView howLong{};
    OverTimeView overTime{};
};

constexpr ForecastView simulationView{"simulation", ForecastTab::HowLong, HowLongView::Simulation};
constexpr ForecastView plansView{"plans", ForecastTab::Plans};
constexpr std::array forecastViews{
    ForecastView{"chances", ForecastTab::HowLong},
    simulationView,
    ForecastView{"sweep", ForecastTab::HowLong, HowLongView::Sweep},
    ForecastView{"over-time", ForecastTab::OverTime},
    ForecastView{"after-kills", ForecastTab::OverTime, {}, OverTimeView::AfterKills},
    ForecastView{"chain", ForecastTab::Chain},
    plansView,
};

constexpr double sliderStepBudget = 12;

Timing dragVictimsOn(Stage& stage, const ForecastView& shown, int steps = 300)
{
    stage.document().updateView([&shown](ViewState& view) {
        view.forecastTab = shown.tab;
        view.howLongView = shown.howLong;
        view.overTimeView = shown.overTime;
    });
    return stage.dragSlider("victim_level", 0, 30, steps);
}

void setSampledRuns(Document& document, int runs)
{
    document.edit({}, [runs](ScenarioEditor& editor) { editor.scenario().forecast.runs = runs; });
}

void benchHardMonster(const GameCatalog& catalog, const Baseline& charts)
{
    Stage stage(catalog, test::hackEm, PageId::Forecast);
    previewCrocodile(stage.document());
    stage.document().edit({}, [](ScenarioEditor& editor) {
        ForecastInputs& inputs = editor.scenario().forecast;
        inputs.target.kind = TargetKind::Cap;
        inputs.kills = 100;
        inputs.runs = 1000;
    });
    // Once along the slider, since each step is slow. Of so few, the 95th percentile is the worst.
    constexpr int steps = 15;
    for (const ForecastView& view : forecastViews) {
        report(QString("crocodile to level %1, tab \"%2\"").arg(loopTargetLevel).arg(view.name),
               dragVictimsOn(stage, view, steps).p95, sliderStepBudget, charts);
    }
}

} // namespace

void benchForecast(const GameCatalog& catalog)
{
    const Game& game = catalog[test::nethack500];
    const Monster dog{*game.bestiary.named("little dog"), Sex::Male, 2, 9, 9};
    const Baseline sampled = sampling(dog, VictimMix::ofLevel(2), 10, game);
    report("a little dog's ten kills, median",
           1000
               * measure(2001, [&](int) { oddsAfterKills(10, dog, {VictimMix::ofLevel(2)}, game); })
                     .median,
           50, {1000 * sampled.figure, sampled.what}, "µs");
    benchSlowestForecasts(catalog);
    benchHardTarget(catalog);

    const Baseline charts = plainCharts();
    benchHardMonster(catalog, charts);
    Stage stage(catalog, test::hackEm, PageId::Forecast);
    Document& document = stage.document();
    for (const ForecastView& view : forecastViews) {
        report(QString("victim slider, tab \"%1\"").arg(view.name), dragVictimsOn(stage, view).p95,
               sliderStepBudget, charts);
    }
    setSampledRuns(document, 1000);
    report("victim slider, tab \"simulation\", 1,000 runs",
           dragVictimsOn(stage, simulationView).p95, sliderStepBudget, charts);
    setSampledRuns(document, 0);
    for (const std::string_view name : {"kitten", "pony", "baby gray dragon", "lich"}) {
        document.preview(stage.idOf(name));
        document.edit({}, [](ScenarioEditor& editor) {
            ForecastInputs& inputs = editor.scenario().forecast;
            inputs.plan = {{stepOf<event::Kill>, 10, StepVictims::Depth},
                           {stepOf<event::Wraith>, 2},
                           {killsUntil(Until::Cap)}};
            inputs.pinned.push_back(
                frozenPlanOf(editor.catalog(), editor.scenario(), editor.shown()));
        });
    }
    report("victim slider, four pinned plans", dragVictimsOn(stage, plansView).p95,
           sliderStepBudget, charts);
}

} // namespace grownups::bench
