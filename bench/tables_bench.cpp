#include "baselines.h"
#include "groups.h"
#include "stage.h"
#include "support/games.h"
#include "text/body/body_text.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>
#include <QTest>
#include <QToolButton>

namespace grownups::bench {

namespace {

/// Ticks and clears one verdict in the filter's list.
Timing toggleVerdict(Stage& stage, const QTableView& table)
{
    QTest::mouseClick(stage.find<QPushButton>("filter"), Qt::LeftButton);
    stage.finishFrame();
    QTest::mouseClick(stage.find<QToolButton>("filter_no"), Qt::LeftButton);
    stage.finishFrame();
    QWidget* popup = QApplication::activePopupWidget();
    auto* list = popup != nullptr ? popup->findChild<QListWidget*>() : nullptr;
    if (list == nullptr) {
        qFatal("The list of verdicts did not open");
    }
    const QListWidgetItem* suit =
        list->findItems(text::BodyText::label(BodyQuestion::Suit), Qt::MatchExactly).value(0);
    list->scrollToItem(suit);
    int rows = 0;
    const Timing timing = stage.measureFrames(120, [&](int) {
        if (std::exchange(rows, table.model()->rowCount()) == table.model()->rowCount()) {
            qFatal("A click on a verdict left the table as it was");
        }
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(suit).topLeft() + QPoint(10, 8));
    });
    popup->close();
    return timing;
}

} // namespace

void benchTables(const GameCatalog& catalog)
{
    const Baseline sorting = plainSorting();
    const Baseline filtering = plainFiltering();
    Stage stage(catalog, test::hackEm, PageId::Tables);
    auto* table = stage.find<QTableView>("report");
    if (table->model()->rowCount() != 841) {
        qFatal("The table never filled");
    }
    const QHeaderView* header = table->horizontalHeader();
    const auto sort = [header](int round) {
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(round / 2 % 5) + 15, 8});
    };
    report("sorting 841 species", stage.measureFrames(120, sort).p95, 16, sorting);

    auto* search = stage.find<QLineEdit>("search");
    const auto type = [search](int round) {
        if (round % 8 < 4) {
            QTest::keyClick(search, QByteArray("erra").at(round % 8));
        } else {
            QTest::keyClick(search, Qt::Key_Backspace);
        }
    };
    report("filtering them by name", stage.measureFrames(120, type).p95, 16, filtering);
    report("filtering them by a verdict", toggleVerdict(stage, *table).p95, 16, filtering);
}

} // namespace grownups::bench
