#include "core/forecast/comparison.h"
#include "core/forecast/trajectory.h"
#include "measure.h"

namespace grownups::bench {

namespace {

void benchSlowestForecast(const Catalog& catalog)
{
    struct Case {
        double ms = 0;
        QString name;
        std::function<void(int)> work;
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
                    waitFor(goalOf({TargetKind::Cap}, {}, born, atlas->world), born,
                            {VictimMix::ofLevel(level)}, atlas->world);
                };
                const double ms = measure(1, work).median;
                if (ms > 0.05) {
                    slowest.push_back(
                        {ms,
                         QString("%1, victims of level %2").arg(species.name.c_str()).arg(level),
                         work});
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
    report("Forecast: slowest from birth to cap", worst.ms, 2, "ms", worst.name);
}

} // namespace

void benchForecast(const Catalog& catalog)
{
    const World world{GameId::NetHack500, catalog[GameId::NetHack500], {}};
    const Monster dog{*world.bestiary.named("little dog"), Sex::Male, 2, 9, 9};
    report("Forecast: a little dog's ten kills",
           1000
               * measure(2001, [&](int) { snapshotAfter(10, dog, {VictimMix::ofLevel(2)}, world); })
                     .median,
           50, "µs", "median");
    benchSlowestForecast(catalog);

    Stage stage(catalog, GameId::HackEm, Page::Forecast);
    Document& document = stage.document();
    for (const ForecastTab tab : allOf<ForecastTab>()) {
        document.look([tab](ViewState& view) { view.forecastTab = tab; });
        Stage::paintFrame();
        report(QString("Forecast: victim slider, tab \"%1\"").arg(wordOf(tab).data()),
               stage.dragSlider("forecast_level", 0, 30), 16);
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
    report("Forecast: victim slider, four pinned plans", stage.dragSlider("forecast_level", 0, 30),
           33);
}

} // namespace grownups::bench
