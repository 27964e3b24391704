#include "baselines.h"
#include "core/growth/growth.h"
#include "groups.h"
#include "io/species/bestiary_file.h"
#include "io/species/sheet.h"
#include "stage.h"
#include "support/games.h"
#include "views/growth/graph/graph_view.h"

#include <QScrollBar>

namespace grownups::bench {

namespace {

void benchImport(const GameCatalog& catalog, int formsInChain)
{
    QByteArray file = "name,base_level,size,traits,grows_into\n";
    // Adults first, which is the harder order to sort.
    for (int row = 9'999; row >= 0; --row) {
        file += QString("beast %1,%2,small,animal eats-meat,%3\n")
                    .arg(row)
                    .arg(row % formsInChain % 16 * 3 + 1)
                    .arg((row + 1) % formsInChain == 0 ? "" : QString("beast %1").arg(row + 1))
                    .toUtf8();
    }
    const double splitting =
        measure(3, [&](int) {
            io::Sheet::read(
                file, [](const QStringList& cells) { return static_cast<int>(cells.size()); },
                20'000);
        }).median;
    const Baseline boxes = plainGraph(10'000, false);
    Stage stage(catalog, test::nethack500);
    report(QString("10,000 species in chains of %1, once").arg(formsInChain),
           measure(1,
                   [&](int) {
                       const GameEdits edits =
                           io::BestiaryFile::read(file, catalog[test::nethack500], {}).edits;
                       stage.document().edit({}, [&](ScenarioEditor& editor) {
                           editor.scenario().gameEdits() = edits;
                       });
                       stage.document().preview(firstInventedId);
                       Stage::paintFrame();
                   })
               .median,
           1000, {splitting, "only splitting the file into cells"});

    auto* graph = stage.find<GraphView>("graph");
    report("panning that graph at 100%",
           measure(100,
                   [&](int round) {
                       graph->horizontalScrollBar()->setValue(round * 40);
                       graph->viewport()->update();
                       Stage::paintFrame();
                   })
               .p95,
           33, boxes);
}

} // namespace

void benchFiles(const GameCatalog& catalog)
{
    benchImport(catalog, 4);
    benchImport(catalog, 10'000);

    Scenario scenario;
    RosterMonster dog{
        .id = MonsterId{1},
        .start = {defaultPreview(catalog, scenario.game).species.id, Sex::Male, 2, 8, 8}};
    for (std::uint32_t event = 0; event < mostEvents; ++event) {
        dog.history.push_back({EntryId{event + 2}, EventChoice()});
    }
    scenario.roster.push_back(dog);
    const ViewState view{.selection = {dog.id, dog.history.back().id}};
    const Game& game = catalog[scenario.game];
    const double ruleAlone = measure(5, [&](int) {
                                 RandomDice dice(Random(1));
                                 Monster monster = dog.start;
                                 for (std::uint32_t event = 0; event < mostEvents; ++event) {
                                     monster = play(monster, event::Kill{2}, game, dice);
                                 }
                             }).median;
    report("replaying 100,000 events, median",
           measure(5, [&](int) { evaluate(catalog, scenario, view); }).median, 200,
           {ruleAlone, "the rule alone, keeping nothing"});
}

} // namespace grownups::bench
