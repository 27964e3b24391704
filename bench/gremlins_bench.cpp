#include "baselines.h"
#include "core/gremlins/colony_run.h"
#include "groups.h"
#include "stage.h"
#include "support/games.h"

#include <QLabel>
#include <QSlider>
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
        GremlinSetup::in(std::make_shared<const Game>(catalog[test::nethack500]));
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
    const Baseline boxes{plainGraph(floorCapacity, true).figure, "a plain box for each gremlin"};

    Stage stage(catalog, test::nethack500, Page::Gremlins);
    inputs.turns = 300;
    stage.document().edit(
        {}, [&](ScenarioEditor& editor) { editor.scenario().gremlins.colony = inputs; });
    stage.document().updateView([](ViewState& view) { view.colonyTurn = 50; });
    if (!QTest::qWaitFor([&] { return stage.find<QLabel>("census")->text().contains("1,659"); })) {
        qFatal("The floor never filled");
    }
    auto* step = stage.find<QToolButton>("nextTurn");
    report("a turn of a full floor, drawn",
           measure(200,
                   [&](int) {
                       QTest::mouseClick(step, Qt::LeftButton);
                       Stage::paintFrame();
                   })
               .p95,
           16, boxes);
}

} // namespace grownups::bench
