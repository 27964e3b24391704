#include "document/forecast/forecast_values.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/forecast/chain_diagram.h"

using namespace grownups;
using namespace grownups::test;

class ForecastPageTest : public QObject
{
    Q_OBJECT

    static void open(Window& window, const QString& tab)
    {
        window.chooseTab("pageTabs", "Forecast");
        window.chooseTab("forecastTabs", tab);
    }

private Q_SLOTS:
    void theAnswerIsOnThePageAndInTheInspector()
    {
        Window window;
        window.type("max_hp", "9");
        QCOMPARE(window.label("forecast"), "A dog after about 9 kills; 9 times in 10 within 10.");
        open(window, "When");
        QVERIFY(window.label("detail").startsWith("At least 6 and at most 16; mean 8.66"));
        window.choose("victim_source", "whoever");
        window.choose("target", "a level");
        QCOMPARE(window.label("answer"), "Level 6 after about 22 kills; 9 times in 10 within 25");
        window.type("target_level", "10");
        QCOMPARE(window.label("answer"),
                 "Never level 10: kills stop at its cap, level 9 as a large dog");
    }

    void anEmptyListAndANegativeWeightAreRefused()
    {
        Window window;
        open(window, "When");
        window.choose("victim_source", "a weighted");
        window.type("listed_weight", "-1");
        QVERIFY(window.label("listed_weight_note").contains("from 0"));
        for (int row = 0; row < 3; ++row) {
            window.click("victim_remove");
        }
        QCOMPARE(window.label("answer"), "No forecast: there are no victims");
        window.click("victim_add");
        QVERIFY(window.label("answer").startsWith("A dog after"));
    }

    void theSweepMarksTheCurrentValue()
    {
        Window window;
        window.type("victim_level", "0");
        open(window, "Sweep");
        window.choose("sweepInput", "Starting HP");
        // Each kill gives 1 HP, and a dog has 25.
        QTRY_COMPARE(window.plot("sweepChart").x.title, "Starting HP");
        QCOMPARE(window.plot("sweepChart").dots.front().points.front(), QPointF(8, 17));
        QCOMPARE(window.plot("sweepChart").lines.front().points.front(), QPointF(1, 24));
    }

    void pinnedPlansAreComparedAcrossMonstersAndGames()
    {
        Window window;
        window.type("victim_level", "0");
        open(window, "Plans");
        new QAbstractItemModelTester(window.find<QAbstractItemView>("plans")->model(),
                                     &window.window);
        window.click("pinPlan");
        window.choose("game", "NetHack 3.6.7");
        window.search("pony");
        // To 65 HP from 8, and to 73 from 12.
        QTRY_COMPARE(
            window.rows("plans"),
            (QStringList{"Now: pony (L3, 12 HP)\nkills to the cap|warhorse|61.0|61|10.0|73.0",
                         "A: little dog (L2, 8 HP) in NetHack 5.0.0\nkills to the "
                         "cap|large dog|57.0\n(−4.0)|57\n(−4)|9.0\n(−1.0)|65.0\n(−8.0)"}));
    }

    void whoAttacksAShopkeeper()
    {
        Window window(nethack367);
        open(window, "Fights");
        const auto shopkeeper = [&] { return window.rows("fights").filter("shopkeeper").front(); };
        QCOMPARE(
            shopkeeper(),
            "shopkeeper|11|From level 10. Kills stop at 9, so it needs 1 wraith corpse after that");
        window.search("pony");
        QVERIFY(shopkeeper().contains("From level 10, as a warhorse"));
        window.search("little dog");
        window.choose("game", "NetHack 5.0.0");
        QVERIFY(shopkeeper().contains("From level 9, as a large dog"));
    }

    void aFormAsTheTargetBeginsWithTheLastOne()
    {
        Window window;
        open(window, "When");
        window.choose("target", "a form");
        QVERIFY(window.label("answer").startsWith("A large dog after"));
    }

    void aWraithCorpseMovesFromNowToLater()
    {
        Window window;
        open(window, "Plans");
        window.click("step_add");
        window.choose("step_kind", "Wraith");
        const Plan now{{stepOf<event::Wraith>, 1}, {killsUntil(Until::Cap)}};
        QVERIFY(window.document.scenario().forecast.plan == now);
        QTest::mouseClick(window.find<QWidget>("step1")->findChild<QWidget*>("step_up"),
                          Qt::LeftButton);
        QVERIFY(window.document.scenario().forecast.plan == Plan(now.rbegin(), now.rend()));
    }

    void runsAddUp()
    {
        Window window;
        open(window, "Watch");
        window.click("run1");
        QTRY_VERIFY(window.label("sampleStatus").startsWith("Run 1 took"));
        window.click("run100");
        QTRY_VERIFY(window.label("sampleStatus").startsWith("Run 101 took"));
    }

    void longSamplingCanBeCancelled()
    {
        Window window;
        window.search("baby gray dragon");
        window.document.edit(
            {}, [](ScenarioEditor& editor) { editor.scenario().forecast.runs = runsRange.max; });
        window.waitsForWork = false;
        open(window, "Watch");
        QTRY_VERIFY(window.shows("cancel") && window.document.forecasts().killsToGoal.isCurrent());
        window.click("cancel");
        QTRY_VERIFY(window.label("sampleStatus").startsWith("Cancelled after"));
    }

    void theDiagramAndTheMatrixLightEachOtherUp()
    {
        Window window;
        window.type("max_hp", "14");
        open(window, "Chain");
        auto* matrix = window.find<QTableView>("matrix");
        new QAbstractItemModelTester(matrix->model(), matrix);
        QVERIFY(window.rows("matrix")[1].startsWith("||1/3|2/3|"));
        auto* diagram = window.find<ChainDiagram>();
        Window::point(matrix->viewport(),
                      matrix->visualRect(matrix->model()->index(1, 3)).center());
        QVERIFY(diagram->highlight() == (ChainFocus{1, 3}));
        const QImage picture = matrix->viewport()->grab().toImage();
        const auto shadeOf = [&](int column) {
            return picture.pixelColor(
                matrix->visualRect(matrix->model()->index(4, column)).topLeft() + QPoint(3, 3));
        };
        QVERIFY(shadeOf(5) != shadeOf(0));
        Window::point(diagram, diagram->boxOf(4).center().toPoint());
        QVERIFY(diagram->highlight() == (ChainFocus{4, {}}));
        window.type("max_hp", "9");
        QCOMPARE(window.rows("matrix").size(), 17);
    }
};

const bool addedForecastPageTest = addSuite<ForecastPageTest>();
#include "forecast_page_test.moc"
