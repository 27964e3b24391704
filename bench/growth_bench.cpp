#include "document/scenario/user_actions.h"
#include "groups.h"
#include "map_moves.h"
#include "panning.h"
#include "support/games.h"
#include "views/growth/graph/graph_view.h"

namespace grownups::bench {

void benchGrowth(const GameCatalog& catalog)
{
    Stage stage(catalog, test::hackEm);
    const auto show = [&](const std::function<void(ViewState&)>& change) {
        stage.document().updateView(change);
        stage.finishFrame();
    };
    UserActions(stage.document()).play(Repeat::TenTimes);
    const SpeciesId largeDog = stage.idOf("large dog");
    reportTileDrag("dragging a tile, Hack'EM", stage, largeDog, 12);
    show([](ViewState& view) {
        view.mapScope = MapScope::All;
        view.comparedGame = test::nethack500;
    });
    reportTileDrag("the same among all species, with another game laid over", stage, largeDog, 12);
    show([](ViewState& view) {
        view.mapScope = MapScope::Growing;
        view.comparedGame.reset();
        view.showsWholeMap = true;
    });
    reportTileDrag("the same under Show all", stage, largeDog, 12);
    show([](ViewState& view) {
        view.showsWholeMap = false;
        view.growthView = GrowthView::Cards;
    });

    auto* graph = stage.find<GraphView>("graph");
    // With all of it in view there would be nowhere to pan to.
    graph->fitAll();
    graph->zoomIn();
    reportPanning("panning the cards, a step in from the whole", stage);
    graph->setZoom(readableZoom);
    reportPanning("panning it at the least zoom that has words", stage);
}

} // namespace grownups::bench
