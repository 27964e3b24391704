#include "baselines.h"
#include "core/forecast/comparison.h"
#include "core/forecast/trajectory.h"
#include "core/growth/growth.h"
#include "groups.h"
#include "stage.h"

namespace grownups::bench {

namespace {

/// What a forecast replaces: playing the kills with dice, a thousand times.
Baseline sampling(const Monster& start, int victimLevel, int kills, const World& world)
{
    return {measure(3,
                    [&](int) {
                        RandomDice dice(Random(1));
                        for (int run = 0; run < 1000; ++run) {
                            Monster monster = start;
                            for (int kill = 0; kill < kills; ++kill) {
                                monster = play(monster, event::Kill{victimLevel}, world, dice);
                            }
                        }
                    })
                .median,
            "sampling 1,000 runs"};
}

void benchSlowestForecast(const Catalog& catalog)
{
    struct Case {
        double ms = 0;
        QString name;
        std::function<Distribution(int)> work;
        std::function<Baseline(int kills)> sample;
    };
    std::vector<Case> slowest;
    for (const GameId game : allOf<GameId>()) {
        const auto atlas = std::make_shared<const Atlas>(game, catalog, GameEdits());
        for (const Species& species : atlas->world.bestiary.all()) {
            if (atlas->capOf(species.id).ending == Limit::Ending::Loops) {
                continue;
            }
            // The weakest newborn has the longest way to go.
            EveryRoll lowestDice;
            const Monster born = rollNewborn(species, {}, atlas->world.rules(), lowestDice);
            for (int level = levelRange.min; level <= levelRange.max; ++level) {
                const auto work = [atlas, born, level](int) {
                    return waitFor(goalOf({TargetKind::Cap}, {}, born, atlas->world), born,
                                   {VictimMix::ofLevel(level)}, atlas->world)
                        .kills;
                };
                const double ms = measure(1, work).median;
                if (ms > 0.05) {
                    slowest.push_back(
                        {ms,
                         QString("%1, victims of level %2").arg(species.name.c_str()).arg(level),
                         work, [atlas, born, level](int kills) {
                             return sampling(born, level, kills, atlas->world);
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

void benchForecast(const Catalog& catalog)
{
    const World world{GameId::NetHack500, catalog[GameId::NetHack500], {}};
    const Monster dog{*world.bestiary.named("little dog"), Sex::Male, 2, 9, 9};
    const Baseline sampled = sampling(dog, 2, 10, world);
    report("a little dog's ten kills, median",
           1000
               * measure(2001, [&](int) { snapshotAfter(10, dog, {VictimMix::ofLevel(2)}, world); })
                     .median,
           50, {1000 * sampled.figure, sampled.what}, "µs");
    benchSlowestForecast(catalog);

    const Baseline charts = plainCharts();
    Stage stage(catalog, GameId::HackEm, Page::Forecast);
    Document& document = stage.document();
    for (const ForecastTab tab : allOf<ForecastTab>()) {
        document.look([tab](ViewState& view) { view.forecastTab = tab; });
        Stage::paintFrame();
        report(QString("victim slider, tab \"%1\"").arg(wordOf(tab).data()),
               stage.dragSlider("forecast_level", 0, 30).p95, 16, charts);
    }
    for (const std::string_view name : {"kitten", "pony", "baby gray dragon", "lich"}) {
        document.preview(stage.idOf(name));
        document.edit({}, [](ScenarioEditor& editor) {
            ForecastInputs& inputs = editor.scenario().forecast;
            inputs.plan = {{StepKind::Kills, 10, StepVictims::Depth},
                           {StepKind::Wraiths, 2},
                           {StepKind::KillsToCap}};
            inputs.pinned.push_back(currentPlanOf(editor.scenario(), editor.shown()));
        });
    }
    document.look([](ViewState& view) { view.forecastTab = ForecastTab::Plans; });
    Stage::paintFrame();
    report("victim slider, four pinned plans", stage.dragSlider("forecast_level", 0, 30).p95, 33,
           charts);
}

} // namespace grownups::bench
