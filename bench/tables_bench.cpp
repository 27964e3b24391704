#include "measure.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

namespace grownups::bench {

void benchTables(const Catalog& catalog)
{
    Stage stage(catalog, GameId::HackEm, Page::Tables);
    auto* table = stage.find<QTableView>("report");
    if (!QTest::qWaitFor([&] { return table->model()->rowCount() == 841; })) {
        qFatal("The table never filled");
    }
    const QHeaderView* header = table->horizontalHeader();
    report("Tables: sorting 841 species",
           measure(120,
                   [&](int round) {
                       QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                                         {header->sectionViewportPosition(round / 2 % 5) + 15, 8});
                       Stage::paintFrame();
                   }),
           16);

    auto* search = stage.find<QLineEdit>("tableSearch");
    report("Tables: filtering them by name",
           measure(120,
                   [&](int round) {
                       if (round % 8 < 4) {
                           QTest::keyClick(search, QByteArray("erra").at(round % 8));
                       } else {
                           QTest::keyClick(search, Qt::Key_Backspace);
                       }
                       Stage::paintFrame();
                   }),
           16);
    report("Tables: filtering them by a verdict",
           measure(120,
                   [&](int round) {
                       stage.document().edit({}, [round](ScenarioEditor& editor) {
                           editor.scenario().tables.filter.no.set(BodyQuestion::Suit,
                                                                  round % 2 == 0);
                       });
                       Stage::paintFrame();
                   }),
           16);
}

} // namespace grownups::bench
