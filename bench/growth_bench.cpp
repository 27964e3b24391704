#include "document/commands.h"
#include "measure.h"
#include "views/graph/graph_view.h"

#include <QTest>

namespace grownups::bench {

void benchGrowth(const Catalog& catalog)
{
    Stage stage(catalog, GameId::HackEm);
    Commands(stage.document()).play(Repeat::TenTimes);
    report("Growth: base level slider, Hack'EM", stage.dragSlider("base_level", 2, 30), 16);
    report("Growth: level slider", stage.dragSlider("level", 2, 30), 16);
    report("Growth: victim level slider", stage.dragSlider("victim_level", 0, 30), 16);

    auto* graph = stage.find<GraphView>("graph");
    // With all of it in view there is nowhere to scroll, so each frame is made to repaint it all.
    graph->fitAll();
    const QPoint centre = graph->viewport()->rect().center();
    QTest::mousePress(graph->viewport(), Qt::LeftButton, {}, centre);
    report("Growth: panning the whole graph, fully repainted",
           measure(200,
                   [&](int round) {
                       QTest::mouseMove(graph->viewport(),
                                        centre + QPoint(12, 12) * (round % 2 == 0 ? 1 : -1));
                       graph->viewport()->update();
                       Stage::paintFrame();
                   }),
           33);
    QTest::mouseRelease(graph->viewport(), Qt::LeftButton, {}, centre);
}

} // namespace grownups::bench
