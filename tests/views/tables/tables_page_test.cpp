#include "document/growth/growth_values.h"
#include "document/tables/wiki_cases.h"
#include "io/safe_file.h"
#include "io/scenario/scenario_file.h"
#include "io/scenario/share_code.h"
#include "models/species/glyph.h"
#include "support/suite.h"
#include "support/window.h"
#include "text/tables/report_tables.h"
#include "views/charts/plot_view.h"
#include "views/pages/page.h"
#include "views/tables/table_export.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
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

    static void setBaseLevel(Window& window, const QString& species, int level)
    {
        const SpeciesId id = window.id(species);
        window.document.edit({}, [&](ScenarioEditor& editor) {
            editSpecies(editor.scenario().gameEdits(), gameOf(editor.scenario().game), id,
                        SpeciesField::BaseLevel, level);
        });
    }

    static void clickHeading(Window& window, int column)
    {
        const QHeaderView* header = window.find<QTableView>("report")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(column) + 15, 8});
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
        QVERIFY(window.label("rowCount").startsWith("0 of 382 rows."));
    }

    void whatIsShownIsWhatIsCopied()
    {
        Window window;
        setBaseLevel(window, "little dog", 3);
        open(window, "Growth pairs");
        window.type("search", "dog");
        clickHeading(window, 2);
        clickHeading(window, 2);
        QMenu* columns = window.find<QPushButton>("columns")->menu();
        Q_EMIT columns->aboutToShow();
        columns->actions().at(3)->trigger();
        window.find<QPushButton>("exportTable")->menu()->actions().front()->trigger();
        QCOMPARE(QApplication::clipboard()->text(), "species,grows_into,at_level,game\n"
                                                    "dog,large dog,6,\"NetHack 5.0.0, edited\"\n"
                                                    "little dog,dog,4,\"NetHack 5.0.0, edited\"\n");
    }

    void rowsAndPointsSelectAndEditsShow()
    {
        Window window;
        open(window, "Caps");
        window.clickRow("report", 0);
        QCOMPARE(window.species(), "giant ant");
        setBaseLevel(window, "giant ant", 40);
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
        window.type("search", "magical");
        QTRY_COMPARE(window.rows("report"),
                     QStringList{"rule|–|HP from a magical gain|d8 + d2|d8"});
    }

    void theStrongestPetIsFound()
    {
        Window window;
        open(window, "Families");
        QVERIFY(!window.shows("baseCapChart"));
        window.type("table_victim_level", "5");
        window.click("only_likely_pets");
        clickHeading(window, 5);
        clickHeading(window, 5);
        QCOMPARE(window.rows("report").size(), 3);
        QVERIFY(window.rows("report").front().startsWith(
            "pony|pony, horse, warhorse|yes|3|warhorse|10|80|20.8|"));
        // A family is found by any of its forms.
        window.type("search", "housecat");
        QCOMPARE(window.rows("report").size(), 1);
        QVERIFY(window.rows("report").front().startsWith("kitten|"));
    }

    void filtersTakeRoomOnlyWhenAskedFor()
    {
        Window window;
        open(window, "Caps");
        QVERIFY(window.window.currentPage().sidePanel() == nullptr);
        window.click("filter");
        window.type("filter_symbols", "u");
        // Three unicorns and three horses.
        QCOMPARE(window.rows("report").size(), 6);
        QCOMPARE(window.plot("baseCapChart").table().rows.size(), 6U);
        // Of those only the warhorse has a base level above 5.
        window.click("bound_add");
        window.type("bound_min", "6");
        QCOMPARE(window.rows("report").size(), 1);
        window.click("bound_remove");
        QCOMPARE(window.rows("report").size(), 6);
        window.click("filter");
        QVERIFY(!window.shows("filter_symbols"));
        QCOMPARE(window.find<QPushButton>("filter")->text(), "Filter (1)");
    }

    void tablesFitTheWindow()
    {
        Window window;
        for (const char* tab :
             {"Caps", "Families", "Growth pairs", "Body", "Species", "Compare games"}) {
            open(window, tab);
            QVERIFY2(window.find<QTableView>("report")->horizontalScrollBar()->maximum() == 0, tab);
        }
    }

    void aColumnThatIsLeftOutAtFirstCanBeKept()
    {
        Window window;
        open(window, "Caps");
        QCOMPARE(window.find<QPushButton>("columns")->text(), "Columns (11 of 13)");
        QMenu* columns = window.find<QPushButton>("columns")->menu();
        Q_EMIT columns->aboutToShow();
        columns->actions().at(7)->trigger();
        columns->actions().at(10)->trigger();
        window.document.replace(io::ShareCode::read(
            io::ShareCode::write(window.document.work(), catalog()), catalog()));
        QCOMPARE(window.find<QPushButton>("columns")->text(), "Columns");
    }

    void aGameIsComparedWithItsEditedSelf()
    {
        Window window;
        setBaseLevel(window, "large dog", 8);
        open(window, "Compare games");
        // Between two games, only what the edit brings in is marked as the user's.
        QCOMPARE(window.rows("report").filter("your edit").size(), 4);
        QVERIFY(window.rows("report").front().endsWith("|the games"));

        // One and a half times a base level of 8 is 12.
        window.click("compareEdits");
        QCOMPARE(window.rows("report"),
                 (QStringList{"cap|little dog|Cap|9|12|your edit", "cap|dog|Cap|9|12|your edit",
                              "cap|large dog|Cap|9|12|your edit",
                              "stat|large dog|Base level|6|8|your edit"}));
        QVERIFY(window.find<QTableView>("report")->model()->index(0, 4).data(EditedRole).toBool());
        window.find<QPushButton>("exportTable")->menu()->actions().at(1)->trigger();
        QVERIFY(QApplication::clipboard()->text().contains(
            "| NetHack 5.0.0 | NetHack 5.0.0, edited | From |"));
    }

    void theCheckOpensOnTheUsersOwnWarnings()
    {
        Window window;
        window.chooseTab("pageTabs", "Tables");
        window.chooseTab("tablesTabs", "Check");
        QCOMPARE(window.label("checkSummary"), "No warnings from your edits.");
        QCOMPARE(window.rows("findings"), QStringList());
        window.click("checksGameToo");
        QCOMPARE(window.rows("findings").size(), 9);
    }

    void aSlideShowsTheTableWithoutItsSwitches()
    {
        Window window;
        open(window, "Families");
        window.type("search", "pony");
        const Slide slide = window.window.currentPage().asSlide();
        const auto document = std::make_unique<Document>(catalog());
        document->replace({slide.scenario, slide.view});
        const ExhibitView view = exhibitOf(slide.exhibit).make(*document, Venue::Slide);
        const std::unique_ptr<QWidget> owner(view.widget);
        owner->show();
        document->requireValues();
        QCOMPARE(view.table().rows.size(), 1U);
        QCOMPARE(view.table().rows.front().at(1), QJsonValue("pony, horse, warhorse"));
        QVERIFY(std::ranges::none_of(owner->findChildren<QAbstractButton*>(), &QWidget::isVisible));
        QVERIFY(window.window.currentPage().numberedCharts() == std::vector{ExhibitId::BaseAndCap});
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
        // With the six above, and three points that have no case.
        QCOMPARE(others.size() + encounters.size() + 9, wikiPointCount);
    }

    void aSavedCsvTellsSpreadsheetsItsEncoding()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("table.csv");
        TableExport::save(path, {.columns = {{"species"}}, .rows = {{"Wölfchen"}}},
                          TableFormat::Csv);
        QCOMPARE(io::SafeFile::read(path), QByteArray::fromHex("efbbbf") + "species\nWölfchen\n");
    }

    void theTablesUseTheSameVictimsAsTheOtherPages()
    {
        Window window;
        window.type("victim_level", "0");
        open(window, "Families");
        window.type("search", "little dog");
        // One HP a kill, from 8 to 65.
        QTRY_VERIFY(window.rows("report").front().contains("|57.0"));
        window.type("table_victim_level", "4");
        QCOMPARE(window.document.scenario().victims.one.level, 4);
    }

    void aTableOfFormat1KeepsItsOwnVictimsUntilReverted()
    {
        const auto fileOn = [](const QByteArray& page, const QByteArray& level) {
            return io::ScenarioFile::read(
                R"({"format": "grownups", "format_version": 1, "view": {"page": ")" + page
                    + R"("}, "scenario": {"tables": {"victim_level": )" + level + "}}}",
                catalog());
        };
        QVERIFY(!fileOn("growth", "5").scenario.tables.ownVictimLevel);
        QCOMPARE(fileOn("growth", "7").scenario.tables.ownVictimLevel, 7);
        Window window;
        window.document.replace(fileOn("tables", "5"));
        QVERIFY(window.label("rowCount").contains("of level 5 victims"));
        window.click("table_victim_level_revert");
        QVERIFY(window.label("rowCount").contains("of level 2 victims"));
    }

    void aFamilyHasNoLimitForWhatItCannotEatOrDrink()
    {
        const QJsonArray rows =
            text::toJson(text::ReportTables::of(TableKind::Families, gameOf(nethack500)));
        const auto rowOf = [&](const QString& first) {
            return std::ranges::find(
                       rows, first, [](const QJsonValue& row) { return row["species"].toString(); })
                ->toObject();
        };
        QVERIFY(rowOf("pony")["wraith_level"].isNull());
        QCOMPARE(rowOf("little dog")["wraith_level"].toInt(), 21);
        QVERIFY(rowOf("little dog")["potion_level"].isNull());
    }

    void anEditMarksItsSpeciesAndEveryCapThatItMoves()
    {
        Window window;
        open(window, "Caps");
        const auto marked = [&window] {
            const QAbstractItemModel* model = window.find<QTableView>("report")->model();
            QStringList names;
            for (int row = 0; row < model->rowCount(); ++row) {
                if (model->index(row, 4).data(EditedRole).toBool()) {
                    names << model->index(row, 0).data().toString();
                }
            }
            names.sort();
            return names;
        };
        setBaseLevel(window, "kitten", 3);
        QCOMPARE(marked(), QStringList{"kitten"});
        setBaseLevel(window, "large dog", 8);
        QCOMPARE(marked(), (QStringList{"dog", "kitten", "large dog", "little dog"}));
    }

    void anEditThatMovesNoCellStillReachesTheCaption()
    {
        Window window;
        open(window, "Growth pairs");
        window.document.edit({}, [&](ScenarioEditor& editor) {
            editor.setSpeciesField(window.id("newt"), SpeciesField::Weight, 99);
        });
        window.settle();
        QCOMPARE(window.window.currentPage().mainExhibit().value().view.table().caption,
                 "NetHack 5.0.0, edited");
    }

    void theInspectorComesToTheCheckWhenAskedAndStays()
    {
        Window window;
        window.showSpeciesTab();
        window.chooseTab("pageTabs", "Tables");
        window.chooseTab("tablesTabs", "Check");
        QVERIFY(!window.shows("inspectorTabs"));
        window.click("checksGameToo");
        window.clickRow("findings", 0);
        window.chooseTab("inspectorTabs", "Monster");
        QVERIFY(window.shows("inspectorTabs"));
        window.click("checkSidePanel");
        QVERIFY(!window.shows("inspectorTabs"));
    }

    void theNoteSaysWhichVictimsTheMeanKillsAreOf()
    {
        Window window;
        open(window, "Caps");
        const auto noteWith = [&window](std::vector<WeightedVictim> list) {
            window.document.edit({}, [&](ScenarioEditor& editor) {
                Victims& victims = editor.scenario().victims;
                victims.source = VictimSource::List;
                victims.list = list;
                victims.petOnly = true;
            });
            window.settle();
            return window.window.currentPage().mainExhibit().value().view.table().note;
        };
        QVERIFY(noteWith({{{2}, 1}, {{5}, 1}})
                    .contains("victims that average level 3.5, up to the cap. As a pet, it leaves "
                              "those alone"));
        QVERIFY(noteWith({}).contains("monster. There are no victims, so no mean kills."));
    }
};

const bool addedTablesPageTest = addSuite<TablesPageTest>();
#include "tables_page_test.moc"
