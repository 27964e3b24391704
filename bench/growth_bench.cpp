#include "baselines.h"
#include "document/scenario/user_actions.h"
#include "groups.h"
#include "panning.h"
#include "support/games.h"
#include "views/growth/graph/graph_view.h"

namespace grownups::bench {

void benchGrowth(const GameCatalog& catalog)
{
    const Baseline charts = plainCharts();
    Stage stage(catalog, test::hackEm);
    UserActions(stage.document()).play(Repeat::TenTimes);
    report("base level slider, Hack'EM", stage.dragSlider("base_level", 2, 30).p95, 16, charts);
    report("level slider", stage.dragSlider("level", 2, 30).p95, 16, charts);
    report("victim level slider", stage.dragSlider("victim_level", 0, 30).p95, 16, charts);

    auto* graph = stage.find<GraphView>("graph");
    // With all of it in view there would be nowhere to pan to.
    graph->fitAll();
    graph->zoomIn();
    reportPanning("panning the graph, a step in from the whole", stage);
    graph->setZoom(readableZoom);
    reportPanning("panning it at the least zoom that has words", stage);
}

} // namespace grownups::bench
