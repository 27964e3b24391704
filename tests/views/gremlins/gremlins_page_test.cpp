#include "document/gremlins/gremlin_values.h"
#include "document/scenario/user_actions.h"
#include "io/scenario/share_code.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/export/page_pictures.h"
#include "views/gremlins/family_tree.h"
#include "views/pages/page.h"

#include <QSlider>

using namespace grownups;
using namespace grownups::test;

class GremlinsPageTest : public QObject
{
    Q_OBJECT

    static void scrubToEnd(Window& window, int turn)
    {
        QTRY_COMPARE(window.find<QSlider>("turn")->maximum(), turn);
        QTest::keyClick(window.find<QSlider>("turn"), Qt::Key_End);
    }

    static void askForASlowColony(Window& window)
    {
        window.waitsForWork = false;
        window.document.edit({}, [](ScenarioEditor& editor) {
            editor.scenario().gremlins.colony = {
                .founders = 20, .hp = 99, .maxHp = 99, .healing = 20, .turns = turnsRange.max};
        });
    }

private Q_SLOTS:
    void playHasItsWordBeforeTheColonyIsWorkedOut()
    {
        Window window;
        askForASlowColony(window);
        window.chooseTab("pageTabs", "Gremlins");
        QVERIFY(!window.document.gremlins().turn.isCurrent());
        QCOMPARE(window.find<QAbstractButton>("playColony")->text(), "Play");
    }

    void aColonyPlaysScrubsAndIsLit()
    {
        Window window;
        window.chooseTab("pageTabs", "Gremlins");
        QTRY_VERIFY(window.label("census").startsWith("Turn 6:"));
        window.click("firstTurn");
        QTRY_COMPARE(window.label("census"), "Turn 0: 1 alive");
        window.click("nextTurn");
        QVERIFY(window.label("census").startsWith("Turn 1:"));
        window.click("playColony");
        QTRY_VERIFY(window.document.view().colonyTurn >= 3);
        window.click("playColony");
        window.type("turns", "60");
        scrubToEnd(window, 60);
        QCOMPARE(window.label("census"), "Turn 60: 23 alive");
        QCOMPARE(window.plot("populationChart").lines.front().name, "exact mean of all colonies");

        window.chooseTab("colonyTabs", "Light");
        QCOMPARE(window.label("zap_odds"), "Kills them all.");
        QCOMPARE(window.label("sunsword_odds"),
                 "Strikes only the oldest. Chance that its light kills: 100%.");
        window.click("sunsword");
        QTRY_COMPARE(window.label("census"), "Turn 60: 22 alive");
        window.press(QKeySequence::Undo);
        window.click("zap");
        QTRY_COMPARE(window.label("census"), "Turn 60: 0 alive");
        window.press(QKeySequence::Undo);
        QTRY_COMPARE(window.label("census"), "Turn 60: 23 alive");
    }

    void aNewColonyChangesNoOtherLuck()
    {
        Window window;
        window.chooseTab("pageTabs", "Gremlins");
        const auto populations = [&] {
            window.settle();
            return window.document.gremlins().run.current()->run.populations();
        };
        const std::vector<int> first = populations();
        Scenario expected = window.document.scenario();
        window.click("newColony");
        const std::vector<int> second = populations();
        QVERIFY(second != first);
        // The seed, and so every history's luck, is as it was.
        expected.gremlins.colony.number = 1;
        QVERIFY(window.document.scenario() == expected);

        const QString code = io::ShareCode::write(window.document.work(), catalog());
        window.press(QKeySequence::Undo);
        QCOMPARE(populations(), first);
        window.document.replace(io::ShareCode::read(code, catalog()));
        QCOMPARE(populations(), second);
    }

    void eachPictureHasItsTable()
    {
        Window window;
        window.chooseTab("pageTabs", "Gremlins");
        window.type("turns", "60");
        scrubToEnd(window, 60);
        const auto lastRows = [&] {
            window.settle();
            std::vector<text::Table::Row> rows;
            for (const Page::Placed& placed : window.window.currentPage().shownExhibits()) {
                rows.push_back(placed.view.table().rows.back());
            }
            return rows;
        };
        // After one turn the mean is 2 × 2/3 + 1 × 1/3.
        QCOMPARE(window.plot("populationChart").table().rows[1].back().toDouble(), 5.0 / 3);
        window.chooseTab("colonyTabs", "HP");
        QCOMPARE(lastRows().size(), 2U);
        QCOMPARE(lastRows().back(), (text::Table::Row{1, 23, 23}));
        window.chooseTab("colonyTabs", "Light");
        QCOMPARE(lastRows().back(), (text::Table::Row{"One blow with Sunsword", 1, 0}));
        // Twenty at 36 points, then three at 18.
        window.chooseTab("colonyTabs", "Reward");
        QCOMPARE(lastRows().back(), (text::Table::Row{23, 18, 774}));
        QVERIFY(window.window.currentPage().numberedCharts() == std::vector{ExhibitId::Yield});
        window.chooseTab("gremlinsTabs", "Theft");
        QCOMPARE(lastRows().front().front(), QJsonValue("speed"));
        QCOMPARE(lastRows().back().front(), QJsonValue("nothing"));
    }

    void aFullFloorSaysWhyAndFoldsItsTree()
    {
        Window window;
        window.chooseTab("pageTabs", "Gremlins");
        QVERIFY(!window.shows("prey_percent"));
        window.click("colonyLiving");
        window.type("prey_percent", "100");
        window.type("turns", "70");
        scrubToEnd(window, 70);
        QVERIFY(window.label("news").contains("The floor is full"));
        auto* tree = window.find<FamilyTree>();
        for (int depth = 0; depth < 12 && window.species() != "gremlin"; ++depth) {
            QVERIFY(tree->tree().columns < 40);
            QTest::qWait(420);
            QTest::mouseClick(tree, Qt::LeftButton, {},
                              tree->placeOf(tree->tree().nodes.back()).toPoint());
        }
        QCOMPARE(window.species(), "gremlin");
        QVERIFY(window.shows("wholeColony"));
        window.type("turns", "8");
        QTRY_VERIFY_WITH_TIMEOUT(window.plot("populationChart").x.max == 8
                                     && !window.plot("populationChart").areas.empty(),
                                 60'000);
        QVERIFY(window.plot("populationChart").areas.front().name.contains("simulated"));
        window.type("turns", "100001");
        QVERIFY(window.label("turns_note").contains("100000"));
    }

    void oneEventShowsItsOddsThenItsResult()
    {
        Window window;
        window.chooseTab("pageTabs", "Gremlins");
        window.chooseTab("gremlinsTabs", "One gremlin");
        window.choose("encounter", "Hit by thrown water");
        window.choose("one_attitude", "tame");
        QCOMPARE(window.rows("outcomes").front(),
                 "1/2|It divides. It keeps 12 HP, and its clone (tame) has 11 HP.");
        window.click("playEncounter");
        QVERIFY(window.label("encounterResult").contains("It divides"));
        window.click("keepOutcome");
        QVERIFY(window.rows("outcomes").front().contains("keeps 6 HP"));
        QVERIFY(window.rows("gremlinFacts").contains("Worth|36 experience points"));
    }

    void theftAndVariants()
    {
        Window window;
        window.chooseTab("pageTabs", "Gremlins");
        window.chooseTab("gremlinsTabs", "Theft");
        window.click("power3"); // Poison resistance.
        QVERIFY(window.rows("theftOdds")[1].startsWith("speed|7/11|6.4%"));
        window.type("hour", "12");
        QVERIFY(window.label("theftAnswer").startsWith("Nothing by day"));
        window.choose("game", "FIQ");
        QVERIFY(window.label("theftAnswer").startsWith("1 hit in 10"));
        window.chooseTab("gremlinsTabs", "In each game");
        QVERIFY(window.window.currentPage().sidePanel() == nullptr);
        QCOMPARE(window.rows("variants").size(), 13);
    }

    void aDragIsOneStepWhileTheColonyPlays()
    {
        Window window;
        window.chooseTab("pageTabs", "Gremlins");
        // The turn moves on after each step of the drag, as it does under Play.
        connect(&window.document, &Document::changed, &window.window, [&](Changes changes) {
            if (changes.testFlag(Change::Scenario)) {
                UserActions(window.document).goToTurn(window.document.view().colonyTurn + 1);
            }
        });
        window.drag("pool_percent", {80, 60, 36});
        QVERIFY(window.document.view().colonyTurn >= ViewState().colonyTurn + 2);
        QCOMPARE(window.undoSteps(), 1);
        window.document.undoStack().undo();
        QCOMPARE(window.document.scenario().gremlins.colony.poolPercent, 100);
    }

    void aSlowColonyHasOneNoticeOnEachPicture()
    {
        Window window;
        window.chooseTab("pageTabs", "Gremlins");
        askForASlowColony(window);
        QTRY_VERIFY(window.shows("cancel"));
        // Long enough for the progress bars to move on.
        QTest::qWait(200);
        QVERIFY(std::ranges::count_if(window.window.findChildren<QWidget*>("cancel"),
                                      &QWidget::isVisible)
                <= 2);
    }

    void aCancelledColonySaysSoAndShowsNoPartOfItself()
    {
        Window window;
        window.chooseTab("pageTabs", "Gremlins");
        askForASlowColony(window);
        auto& run = window.document.gremlins().run;
        run.worker().cancel();
        QTRY_VERIFY(window.shows("retry"));
        QVERIFY(!run.current());
        window.click("retry");
        QVERIFY(run.worker().isBusy());
    }

    void aPictureNamesTheGameWhoseGremlinsItShows()
    {
        Window window;
        window.document.edit({}, [](ScenarioEditor& editor) {
            editor.scenario().gremlins.ownGame = GameId("fiqhack");
        });
        window.chooseTab("pageTabs", "Gremlins");
        for (const ExhibitId id :
             {ExhibitId::Tree, ExhibitId::TheftOdds, ExhibitId::GremlinFacts}) {
            const QString title =
                PagePictures::of(id, window.window.currentPage(), window.document).make().title;
            QVERIFY2(title.contains("FIQHack") && !title.contains("NetHack"), qPrintable(title));
        }
    }
};

const bool addedGremlinsPageTest = addSuite<GremlinsPageTest>();
#include "gremlins_page_test.moc"
