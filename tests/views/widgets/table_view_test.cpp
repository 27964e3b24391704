#include "support/suite.h"
#include "views/widgets/table_view.h"

#include <QTest>

using namespace grownups;
using namespace grownups::test;

class TableViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aLongTablesRowsAreMeasuredOnlyAsTheyComeNear()
    {
        TableView view(
            "table", [] { return QString("Table"); }, 0);
        view.resize(300, 400);
        view.setTable(
            {{{"words", "Words"}},
             std::vector<text::Table::Row>(5000, {QString("so many words ").repeated(9)})});
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        const int wrapped = view.rowHeight(0);
        QVERIFY(view.rowHeight(4000) < wrapped);
        view.scrollTo(view.model()->index(4000, 0), QTableView::PositionAtTop);
        QCOMPARE(view.rowHeight(4000), wrapped);
        QCoreApplication::processEvents();
        view.scrollToBottom();
        QVERIFY(view.viewport()->rect().contains(view.visualRect(view.model()->index(4999, 0))));
    }
};

const bool addedTableViewTest = addSuite<TableViewTest>();
#include "table_view_test.moc"
