#include "baselines.h"
#include "document/scenario/user_actions.h"
#include "groups.h"
#include "stage.h"
#include "support/every_tab.h"
#include "support/games.h"
#include "text/fill.h"

#include <QAbstractButton>
#include <QRegularExpression>

#include <map>

namespace grownups::bench {

void benchSliders(const GameCatalog& catalog)
{
    const Baseline charts = plainCharts();
    Stage stage(catalog, test::hackEm);
    Document& document = stage.document();
    UserActions(document).play(Repeat::TenTimes);
    // With a what-if in force, every view works out its ghost too.
    UserActions(document).setBaseLevel(stage.idOf("large dog"), 8);

    struct Slowest {
        double time = 0;
        QString slider;
        int count = 0;
    };
    std::map<PageId, Slowest> byPage;
    const auto dragEach = [&] {
        stage.finishFrame();
        for (QAbstractButton* fold :
             stage.window().findChildren<QAbstractButton*>(QRegularExpression("Section$"))) {
            if (fold->isVisible()) {
                fold->setChecked(true);
            }
        }
        stage.finishFrame();
        for (QSlider* slider : stage.window().findChildren<QSlider*>()) {
            if (!slider->isVisible() || !slider->isEnabled()
                || slider->minimum() == slider->maximum()) {
                continue;
            }
            const io::SavedWork before = document.work();
            const double time =
                stage.dragSlider(slider, slider->minimum(), slider->maximum(), 60).p95;
            document.replace(before);
            stage.finishFrame();
            Slowest& slowest = byPage[before.view.page];
            ++slowest.count;
            if (time > slowest.time) {
                slowest = {time, slider->objectName(), slowest.count};
            }
        }
    };
    test::forEveryTab(document, dragEach);
    document.updateView([](ViewState& view) { view.inspectorTab = InspectorTab::Species; });
    dragEach();
    for (const auto& [page, slowest] : byPage) {
        report(QString("%1: slowest of %2 drags (%3)")
                   .arg(text::keyOf(page))
                   .arg(slowest.count)
                   .arg(slowest.slider),
               slowest.time, 12, charts);
    }
}

} // namespace grownups::bench
