#include "baselines.h"
#include "core/forecast/comparison.h"
#include "core/forecast/trajectory.h"
#include "core/growth/growth.h"
#include "groups.h"
#include "stage.h"
#include "support/games.h"

namespace grownups::bench {

namespace {

/// What a forecast replaces: playing the kills with dice, a thousand times.
Baseline sampling(const Monster& start, int victimLevel, int kills, const Game& game)
{
    return {measure(3,
                    [&](int) {
                        RandomDice dice(Random(1));
                        for (int run = 0; run < 1000; ++run) {
                            Monster monster = start;
                            for (int kill = 0; kill < kills; ++kill) {
                                monster = play(monster, event::Kill{victimLevel}, game, dice);
                            }
                        }
                    })
                .median,
            "sampling 1,000 runs"};
}

void benchSlowestForecast(const GameCatalog& catalog)
{
    struct Case {
        double ms = 0;
        QString name;
        std::function<Distribution(int)> work;
        std::function<Baseline(int kills)> sample;
    };
    std::vector<Case> slowest;
    for (const GameId gameId : catalog.games()) {
        const auto overview = std::make_shared<const GameOverview>(catalog[gameId], GameEdits());
        for (const Species& species : overview->game.bestiary.all()) {
            if (overview->capOf(species.id).ending == Cap::Ending::Loops) {
                continue;
            }
            // The weakest newborn has the longest way to go.
            EveryRoll lowestDice;
            const Monster born = rollNewborn(species, {}, overview->game.rules, lowestDice);
            for (int level = levelRange.min; level <= levelRange.max; ++level) {
                const auto work = [overview, born, level](int) {
                    return killsTo(goalOf({TargetKind::Cap}, {}, born, overview->game), born,
                                   {VictimMix::ofLevel(level)}, overview->game)
                        .kills;
                };
                const double ms = measure(1, work).median;
                if (ms > 0.05) {
                    slowest.push_back(
                        {ms,
                         QString("%1, victims of level %2").arg(species.name.c_str()).arg(level),
                         work, [overview, born, level](int kills) {
                             return sampling(born, level, kills, overview->game);
                         }});
                }
            }
        }
    }
    // One timing can be the machine's hiccup, so the worst are timed again.
    std::ranges::sort(slowest, std::greater(), &Case::ms);
    slowest.resize(std::min<std::size_t>(slowest.size(), 200));
    for (Case& each : slowest) {
        each.ms = measure(9, each.work).median;
    }
    const Case& worst = *std::ranges::max_element(slowest, {}, &Case::ms);
    Baseline sampled = worst.sample(qRound(worst.work(0).mean()));
    sampled.what += " of " + worst.name;
    report("slowest from birth to cap, median", worst.ms, 2, sampled);
}

} // namespace

void benchForecast(const GameCatalog& catalog)
{
    const Game& game = catalog[test::nethack500];
    const Monster dog{*game.bestiary.named("little dog"), Sex::Male, 2, 9, 9};
    const Baseline sampled = sampling(dog, 2, 10, game);
    report("a little dog's ten kills, median",
           1000
               * measure(2001, [&](int) { oddsAfterKills(10, dog, {VictimMix::ofLevel(2)}, game); })
                     .median,
           50, {1000 * sampled.figure, sampled.what}, "µs");
    benchSlowestForecast(catalog);

    const Baseline charts = plainCharts();
    Stage stage(catalog, test::hackEm, Page::Forecast);
    Document& document = stage.document();
    for (const ForecastTab tab : allOf<ForecastTab>()) {
        document.updateView([tab](ViewState& view) { view.forecastTab = tab; });
        Stage::paintFrame();
        report(QString("victim slider, tab \"%1\"").arg(wordOf(tab).data()),
               stage.dragSlider("forecast_level", 0, 30).p95, 16, charts);
    }
    for (const std::string_view name : {"kitten", "pony", "baby gray dragon", "lich"}) {
        document.preview(stage.idOf(name));
        document.edit({}, [](ScenarioEditor& editor) {
            ForecastInputs& inputs = editor.scenario().forecast;
            inputs.plan = {{stepOf<event::Kill>, 10, StepVictims::Depth},
                           {stepOf<event::Wraith>, 2},
                           {killsUntil(Until::Cap)}};
            inputs.pinned.push_back(currentPlanOf(editor.scenario(), editor.shown()));
        });
    }
    document.updateView([](ViewState& view) { view.forecastTab = ForecastTab::Plans; });
    Stage::paintFrame();
    report("victim slider, four pinned plans", stage.dragSlider("forecast_level", 0, 30).p95, 33,
           charts);
}

} // namespace grownups::bench
