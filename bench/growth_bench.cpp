#include "baselines.h"
#include "document/scenario/user_actions.h"
#include "groups.h"
#include "stage.h"
#include "support/games.h"
#include "views/growth/graph/graph_view.h"

#include <QTest>

namespace grownups::bench {

void benchGrowth(const GameCatalog& catalog)
{
    const Baseline charts = plainCharts();
    const Baseline boxes =
        plainGraph(static_cast<int>(catalog[test::hackEm].bestiary.all().size()), true);
    Stage stage(catalog, test::hackEm);
    UserActions(stage.document()).play(Repeat::TenTimes);
    report("base level slider, Hack'EM", stage.dragSlider("base_level", 2, 30).p95, 16, charts);
    report("level slider", stage.dragSlider("level", 2, 30).p95, 16, charts);
    report("victim level slider", stage.dragSlider("victim_level", 0, 30).p95, 16, charts);

    auto* graph = stage.find<GraphView>("graph");
    // With all of it in view there is nowhere to scroll, so each frame is made to repaint it all.
    graph->fitAll();
    const QPoint centre = graph->viewport()->rect().center();
    QTest::mousePress(graph->viewport(), Qt::LeftButton, {}, centre);
    report("panning the whole graph, fully repainted",
           measure(200,
                   [&](int round) {
                       QTest::mouseMove(graph->viewport(),
                                        centre + QPoint(12, 12) * (round % 2 == 0 ? 1 : -1));
                       graph->viewport()->update();
                       Stage::paintFrame();
                   })
               .p95,
           33, {boxes.figure, "a plain box for each species"});
    QTest::mouseRelease(graph->viewport(), Qt::LeftButton, {}, centre);
}

} // namespace grownups::bench
