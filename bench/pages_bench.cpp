#include "baselines.h"
#include "document/forecast/forecast_values.h"
#include "groups.h"
#include "inputs.h"
#include "stage.h"
#include "support/games.h"

#include <QTabBar>
#include <QTest>

namespace grownups::bench {

void benchPages(const GameCatalog& catalog)
{
    const Baseline plain = plainPages();
    Stage stage(catalog, test::hackEm);
    Document& document = stage.document();
    askHardForecast(document);
    auto* tabs = stage.find<QTabBar>("pageTabs");
    const auto turnPage = [&](int) {
        const int next = (tabs->currentIndex() + 1) % tabs->count();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(next).center());
        if (static_cast<int>(document.view().page) != next) {
            qFatal("A click on a tab did not change the page");
        }
    };
    // The forecast is worked out once, which has a row of its own in the forecast group.
    stage.measureFrames(tabs->count(), turnPage);
    report("changing page, crocodile to 127 at depth 40", stage.measureFrames(100, turnPage).p95,
           16, plain);

    // These frames cannot have the forecast: they show that the window does not wait for it.
    DerivedValue& forecast = document.forecasts().killsToGoal;
    std::vector<double> times;
    for (int click = 0; click < 100; ++click) {
        if (!forecast.worker().isBusy()) {
            forecast.retry();
        }
        times.push_back(measure(1, [&](int round) {
                            turnPage(round);
                            Stage::paintFrame();
                        }).median);
    }
    report("the same, while that is being worked out", timingOf(times).p95, 16, plain);
}

} // namespace grownups::bench
