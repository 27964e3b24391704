#include "document/growth/growth_values.h"
#include "document/tables/wiki_cases.h"
#include "io/safe_file.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/charts/plot_view.h"
#include "views/tables/table_export.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTemporaryDir>

using namespace grownups;
using namespace grownups::test;

class TablesPageTest : public QObject
{
    Q_OBJECT

    static void tick(Window& window, const QString& field, const QString& word)
    {
        window.click(field);
        QTest::keyClicks(window.find<QLineEdit>(), word);
        window.press(Qt::Key_Return);
        window.press(Qt::Key_Escape);
    }

    static void open(Window& window, const QString& tab)
    {
        window.chooseTab("pageTabs", "Tables");
        window.chooseTab("tablesTabs", tab);
        QTRY_VERIFY(!window.label("rowCount").isEmpty());
        new QAbstractItemModelTester(window.find<QTableView>("report")->model(), &window.window);
    }

private Q_SLOTS:
    void noMetalEaterWearsASuit()
    {
        Window window;
        open(window, "Body");
        window.click("filter");
        tick(window, "filter_with", "eats metal");
        QTRY_COMPARE(window.rows("report").size(), 3);
        tick(window, "filter_yes", "suit");
        QVERIFY(window.label("rowCount").startsWith("Nothing matches"));
    }

    void whatIsShownIsWhatIsCopied()
    {
        Window window;
        window.type("base_level", "3");
        open(window, "Chains");
        window.type("tableSearch", "dog");
        const QHeaderView* header = window.find<QTableView>("report")->horizontalHeader();
        for (int click = 0; click < 2; ++click) {
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionViewportPosition(2) + 15, 8});
        }
        QMenu* columns = window.find<QPushButton>("columns")->menu();
        Q_EMIT columns->aboutToShow();
        columns->actions().back()->trigger();
        window.find<QPushButton>("exportTable")->menu()->actions().front()->trigger();
        QCOMPARE(QApplication::clipboard()->text(),
                 "species,grows_into,at_level\ndog,large dog,6\nlittle dog,dog,4\n");
    }

    void rowsAndPointsSelectAndEditsShow()
    {
        Window window;
        open(window, "Caps");
        window.clickRow("report", 0);
        QCOMPARE(window.species(), "giant ant");
        window.type("base_level", "40");
        QTRY_VERIFY(window.rows("report").front().startsWith("giant ant|40|–|giant ant|49|392"));
        auto* chart = dynamic_cast<PlotView*>(window.find<QChartView>());
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {},
                          chart->plotMap().place({106, 50}).toPoint());
        QCOMPARE(window.species(), "Demogorgon");
    }

    void gamesAreCompared()
    {
        Window window;
        open(window, "Compare games");
        window.choose("first_game", "SLASH");
        window.type("tableSearch", "magical");
        QTRY_COMPARE(window.rows("report"),
                     QStringList{"rule|–|HP from a magical gain|d8 + d2|d8"});
    }

    void eachWikiCaseOpens()
    {
        Window window;
        window.chooseTab("pageTabs", "Tables");
        window.chooseTab("tablesTabs", "Differs from the wiki");
        window.click("case1");
        QCOMPARE(window.species(), "gargoyle");
        QVERIFY(window.label("wikiHint").contains("never becomes a winged gargoyle"));
        openCase(WikiPoint::SurplusHp, window.document);
        QCOMPARE(window.label("chances"), "Level 3, whatever the roll.");
        openCase(WikiPoint::WraithLimit, window.document);
        QCOMPARE(window.label("chances"), "This would change nothing.");
        openCase(WikiPoint::Ceiling, window.document);
        QCOMPARE(window.document.growth().nextEvent.current()->rolls.front().result.maxHp, 400);
        openCase(WikiPoint::HugeFalls, window.document);
        QVERIFY(
            window.rows("verdicts").filter("hole").front().endsWith("|no|It is huge or bigger"));
        openCase(WikiPoint::Camera, window.document);
        QVERIFY(window.label("encounterRule").contains("Chance to kill: 0."));

        const std::map<WikiPoint, std::pair<PageId, QString>> others{
            {WikiPoint::WolfCub, {PageId::Growth, "wolf"}},
            {WikiPoint::Cap, {PageId::Growth, "kobold"}},
            {WikiPoint::Cloak, {PageId::Body, "dog"}},
            {WikiPoint::CarryLimit, {PageId::Body, "stone golem"}},
            {WikiPoint::GremlinExperience, {PageId::Body, "gremlin"}}};
        for (const auto& [point, shown] : others) {
            openCase(point, window.document);
            QVERIFY(std::pair(window.document.view().page, window.species()) == shown);
        }
        const std::map<WikiPoint, QString> encounters{
            {WikiPoint::Division, "divides it with chance 2/3"},
            {WikiPoint::OddHp, "rounded down"},
            {WikiPoint::Vapor, "only a hero"},
            {WikiPoint::Sunsword, "1d8 damage"}};
        for (const auto& [point, words] : encounters) {
            openCase(point, window.document);
            QVERIFY(window.label("encounterRule").contains(words));
            QCOMPARE(window.document.scenario().gremlins.one.hp,
                     point == WikiPoint::Division ? 1 : 23);
        }
        // With the six above, and one point that has no case.
        QCOMPARE(others.size() + encounters.size() + 7, wikiPointCount);
    }

    void aSavedCsvTellsSpreadsheetsItsEncoding()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("table.csv");
        TableExport::save(path, {.columns = {{"species"}}, .rows = {{"Wölfchen"}}},
                          TableFormat::Csv);
        QCOMPARE(io::SafeFile::read(path), QByteArray::fromHex("efbbbf") + "species\nWölfchen\n");
    }
};

const bool addedTablesPageTest = addSuite<TablesPageTest>();
#include "tables_page_test.moc"
