#include "baselines.h"
#include "groups.h"
#include "stage.h"
#include "support/games.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

namespace grownups::bench {

void benchTables(const GameCatalog& catalog)
{
    const Baseline sorting = plainSorting();
    const Baseline filtering = plainFiltering();
    Stage stage(catalog, test::hackEm, Page::Tables);
    auto* table = stage.find<QTableView>("report");
    if (!QTest::qWaitFor([&] { return table->model()->rowCount() == 841; })) {
        qFatal("The table never filled");
    }
    const QHeaderView* header = table->horizontalHeader();
    report("sorting 841 species",
           measure(120,
                   [&](int round) {
                       QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                                         {header->sectionViewportPosition(round / 2 % 5) + 15, 8});
                       Stage::paintFrame();
                   })
               .p95,
           16, sorting);

    auto* search = stage.find<QLineEdit>("tableSearch");
    report("filtering them by name",
           measure(120,
                   [&](int round) {
                       if (round % 8 < 4) {
                           QTest::keyClick(search, QByteArray("erra").at(round % 8));
                       } else {
                           QTest::keyClick(search, Qt::Key_Backspace);
                       }
                       Stage::paintFrame();
                   })
               .p95,
           16, filtering);
    report("filtering them by a verdict",
           measure(120,
                   [&](int round) {
                       stage.document().edit({}, [round](ScenarioEditor& editor) {
                           editor.scenario().tables.filter.no.set(BodyQuestion::Suit,
                                                                  round % 2 == 0);
                       });
                       Stage::paintFrame();
                   })
               .p95,
           16, filtering);
}

} // namespace grownups::bench
