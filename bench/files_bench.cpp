#include "io/bestiary_file.h"
#include "measure.h"
#include "views/graph/graph_view.h"

#include <QScrollBar>

namespace grownups::bench {

namespace {

void benchImport(const Catalog& catalog, int formsInChain)
{
    QByteArray file = "name,base_level,size,traits,grows_into\n";
    for (int row = 0; row < 10'000; ++row) {
        file += QString("beast %1,%2,small,animal eats-meat,%3\n")
                    .arg(row)
                    .arg(row % formsInChain % 16 * 3 + 1)
                    .arg((row + 1) % formsInChain == 0 ? "" : QString("beast %1").arg(row + 1))
                    .toUtf8();
    }
    Stage stage(catalog, GameId::NetHack500);
    report(QString("Files: 10,000 species in chains of %1, shown").arg(formsInChain),
           measure(1,
                   [&](int) {
                       const GameEdits edits =
                           io::BestiaryFile::read(file, GameId::NetHack500,
                                                  catalog[GameId::NetHack500], {})
                               .edits;
                       stage.document().edit({}, [&](ScenarioEditor& editor) {
                           editor.scenario().gameEdits() = edits;
                       });
                       stage.document().preview(firstInventedId);
                       Stage::paintFrame();
                   })
               .median,
           1000, "ms", "one run");

    auto* graph = stage.find<GraphView>("graph");
    report("Files: panning that graph at 100%",
           measure(100,
                   [&](int round) {
                       graph->horizontalScrollBar()->setValue(round * 40);
                       graph->viewport()->update();
                       Stage::paintFrame();
                   }),
           33);
}

} // namespace

void benchFiles(const Catalog& catalog)
{
    benchImport(catalog, 4);
    benchImport(catalog, 10'000);

    Scenario scenario;
    RosterMonster& dog = scenario.roster.emplace_back(RosterMonster{
        .id = MonsterId{1},
        .start = {defaultPreview(catalog, scenario.game).species.id, Sex::Male, 2, 8, 8}});
    for (std::uint32_t event = 0; event < mostEvents; ++event) {
        dog.history.push_back({EntryId{event + 2}, EventChoice()});
    }
    const ViewState view{.selection = {dog.id, dog.history.back().id}};
    report("Files: replaying 100,000 events",
           measure(5, [&](int) { evaluate(catalog, scenario, view); }).median, 200, "ms", "median");
}

} // namespace grownups::bench
