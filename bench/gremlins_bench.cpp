#include "baselines.h"
#include "core/gremlins/colony_run.h"
#include "groups.h"
#include "stage.h"
#include "support/games.h"
#include "views/gremlins/family_tree.h"

#include <QLabel>
#include <QTest>
#include <QToolButton>

namespace grownups::bench {

void benchGremlins(const GameCatalog& catalog)
{
    // Every gremlin heals, and kills one turn in five, so that a full floor still has work to do.
    ColonyInputs inputs{.founders = 20,
                        .hp = 99,
                        .maxHp = 99,
                        .healing = 20,
                        .preyPercent = 20,
                        .preyLevel = 5,
                        .turns = 10'000};
    const GremlinSetup setup =
        GremlinSetup::in(std::make_shared<const Game>(catalog[test::nethack500]), catalog);
    const double rolling = measure(3, [&](int) {
                               RandomDice dice(Random(1));
                               Dice* volatile unknown = &dice;
                               for (int move = 0; move < inputs.turns * floorCapacity; ++move) {
                                   unknown->roll(Die{}, 3);
                               }
                           }).median;
    report("10,000 turns of a full floor, median",
           measure(3, [&](int) { const ColonyRun run(Colony(setup, inputs, Random(1))); }).median,
           500, {rolling, "one die for each gremlin and turn"});

    const Baseline charts = plainCharts();
    Stage stage(catalog, test::nethack500, PageId::Gremlins);
    report("the colony's starting HP slider", stage.dragSlider("colony_max_hp", 10, 90).p95, 12,
           charts);
    inputs.turns = 300;
    stage.document().edit(
        {}, [&](ScenarioEditor& editor) { editor.scenario().gremlins.colony = inputs; });
    stage.document().updateView([](ViewState& view) { view.colonyTurn = 50; });
    stage.finishFrame();
    auto* step = stage.find<QToolButton>("nextTurn");
    const Timing turns =
        stage.measureFrames(200, [step](int) { QTest::mouseClick(step, Qt::LeftButton); });
    if (const QString census = stage.find<QLabel>("census")->text();
        !census.contains("250") || !census.contains("1,659")) {
        qFatal("The turns did not end on a full floor: %s", qPrintable(census));
    }

    const auto* tree = stage.find<FamilyTree>("familyTree");
    std::vector<PlainNode> nodes;
    for (const TreeLayout::Node& node : tree->tree().nodes) {
        const QPointF place = tree->placeOf(node);
        nodes.push_back(
            {place, node.above == Colony::none ? place : nodes[node.above].place, node.isTip});
    }
    report("a turn of a full floor, drawn", turns.p95, 16,
           plainColonyTurn(nodes, tree->size(), floorCapacity));
}

} // namespace grownups::bench
