#include "document/forecast/forecast_values.h"
#include "document/scenario/user_actions.h"
#include "io/scenario/scenario_file.h"
#include "support/painted_words.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/charts/chart_card.h"
#include "views/forecast/chain_diagram.h"
#include "views/forecast/forecast_page.h"
#include "views/theme/theme.h"

#include <QChartView>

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

    static void openHowLong(Window& window, const QString& view)
    {
        open(window, "How long");
        window.chooseTab("howLongView", view);
    }

    static void setMaxHp(Window& window, int hp)
    {
        window.document.edit(
            {}, [hp](ScenarioEditor& editor) { editor.editMonster({.hp = hp, .maxHp = hp}); });
    }

    /// Each kill then gives exactly 1 HP. The little dog starts with 8, and is a dog with 25.
    static void chooseWeakestVictims(Window& window)
    {
        window.document.edit(
            {}, [](ScenarioEditor& editor) { editor.scenario().victims.one.level = 0; });
    }

    static void setBaseLevel(Window& window, const QString& species, int level)
    {
        window.document.edit({}, [&](ScenarioEditor& editor) {
            editor.setSpeciesField(window.id(species), SpeciesField::BaseLevel, level);
        });
    }

    /// The points of a chart's first ghost. Empty if it has none.
    static QList<QPointF> ghostIn(Window& window, const QString& chart)
    {
        const std::vector<Plot::Line>& lines = window.plot(chart).lines;
        const auto ghost = std::ranges::find(lines, Theme::current().whatIf, &Plot::Line::colour);
        return ghost != lines.end() && ghost->dashes == Qt::DashLine ? ghost->points
                                                                     : QList<QPointF>();
    }

    /// The row of a chart's table that begins with this figure, cells joined by "|".
    static QString rowIn(Window& window, const QString& chart, const QJsonValue& first)
    {
        const text::Table table = window.plot(chart).table();
        QStringList cells;
        for (const text::Table::Row& row : table.rows) {
            for (std::size_t column = 0; row.front() == first && column < row.size(); ++column) {
                cells << text::cellText(table.columns[column], row[column]);
            }
        }
        return cells.join('|');
    }

private Q_SLOTS:
    void theAnswerIsOnThePageAndInTheInspector()
    {
        Window window;
        setMaxHp(window, 9);
        QVERIFY(window.label("forecast").startsWith("A dog after about 9 more kills"));
        open(window, "How long");
        QCOMPARE(window.label("answer"), "A dog after about 9 more kills");
        QCOMPARE(window.label("detail"), "There is a 93.2% chance that it takes 10 or fewer. "
                                         "Fewest possible 6, most 16, average 8.66, median 9.");
        QCOMPARE(window.label("victimsNote"), "Every monster that it kills is of level 2.");
        QVERIFY(!window.shows("victimMix"));

        window.document.edit({}, [](ScenarioEditor& editor) {
            editor.scenario().victims.source = VictimSource::Floor;
            editor.scenario().place = {3, 3};
        });
        QVERIFY(window.shows("victimMix"));
        window.choose("target", "a level");
        QCOMPARE(window.label("answer"), "Level 6 after about 22 more kills");
        QVERIFY(window.label("detail").contains("it takes 25 or fewer"));
        window.type("target_level", "10");
        QCOMPARE(window.label("answer"), "Never level 10: kills stop at level 9");
        QCOMPARE(window.label("detail"),
                 "Kills take it no further than its cap: level 9, as a large dog.");
    }

    void theCapSaysWhyItsHpIsNotYetTheMost()
    {
        Window window;
        open(window, "How long");
        window.choose("target", "its cap");
        QVERIFY(window.label("detail").endsWith("It is at its cap with 65 HP. Later kills still "
                                                "add HP, up to 72, but no more levels."));
    }

    void aGenocidedNextFormForecastsTheKillsLeft()
    {
        Window window;
        chooseWeakestVictims(window);
        window.document.edit(
            {}, [&](ScenarioEditor& editor) { editor.setGenocided(window.id("dog"), true); });
        open(window, "How long");
        QCOMPARE(window.label("answer"), "It dies after exactly 17 more kills");
        QCOMPARE(window.plot("killsChart").title, "Kills that it has left");
        QCOMPARE(rowIn(window, "killsChart", 17), "17|100%|100%|100%");
    }

    void aWhatIfLeavesGhostsOfTheForecast()
    {
        Window window;
        chooseWeakestVictims(window);
        open(window, "How long");
        setBaseLevel(window, "kitten", 3);
        QVERIFY(!window.shows("uneditedAnswer") && ghostIn(window, "killsChart").isEmpty());

        // Level 5 takes 33 HP.
        setBaseLevel(window, "dog", 5);
        QCOMPARE(window.label("answer"), "A dog after exactly 25 more kills");
        QCOMPARE(window.label("uneditedAnswer"),
                 "Without the what-if: A dog after exactly 17 more kills.");
        QVERIFY(ghostIn(window, "killsChart").contains(QPointF(16.5, 100)));
        window.chooseTab("tally", "At most");
        QCOMPARE(rowIn(window, "killsChart", 20), "20|0%|0%|100%|100%");
        QVERIFY(ghostIn(window, "killsChart").contains(QPointF(19.5, 100)));
        openHowLong(window, "What speeds it up");
        QCOMPARE(ghostIn(window, "sweepChart").value(0), QPointF(0, 17));

        open(window, "Over time");
        window.chooseTab("overTimeView", "After a number of kills");
        window.type("kills", "20");
        QCOMPARE(rowIn(window, "formsChart", "dog"), "dog|0%|100%");

        // The cap goes from level 9 with 65 HP to level 12 with 89.
        setBaseLevel(window, "large dog", 8);
        window.type("kills", "100");
        QCOMPARE(rowIn(window, "levelsChart", 9), "9|0%|100%|100%");
        window.chooseTab("overTimeView", "Kill by kill");
        QCOMPARE(rowIn(window, "levelChart", 100), "100|12|12|12|12|12|9");
        QCOMPARE(ghostIn(window, "hpChart").constLast(), QPointF(100, 72));
        open(window, "Plans");
        QCOMPARE(rowIn(window, "plansChart", 57), "57|0%|100%");

        window.document.undoStack().setIndex(1);
        QVERIFY(!window.shows("uneditedAnswer") && ghostIn(window, "plansChart").isEmpty());
    }

    void viewsOfFormat1OpenOnTheirOwnCharts()
    {
        using enum ExhibitId;
        const std::map<QByteArray, std::vector<ExhibitId>> charts{
            {"when", {KillsToGoal}},
            {"over-time", {LevelOverTime, HpOverTime}},
            {"after", {LevelsAfter, FormsAfter}},
            {"sweep", {Sweep}},
            {"plans", {Plans}},
            {"watch", {Sampled, RunningMean}},
            {"chain", {}}};
        Window window;
        for (const auto& [tab, expected] : charts) {
            const QJsonObject view{{"page", "forecast"}, {"forecast_tab", QString(tab)}};
            window.document.replace(io::ScenarioFile::fromJson(
                {{"format", "grownups"}, {"format_version", 1}, {"view", view}}, catalog()));
            const Page* page = window.find<ForecastPage>();
            QVERIFY2(page->numberedCharts() == expected, tab);
            for (const Page::Placed& placed : page->shownExhibits()) {
                QVERIFY2(!placed.view.table().columns.empty(), tab);
            }
        }
    }

    void theSweepMarksTheCurrentValue()
    {
        Window window;
        chooseWeakestVictims(window);
        openHowLong(window, "What speeds it up");
        window.choose("sweepInput", "Starting HP");
        // Each kill gives 1 HP, and a dog has 25.
        QTRY_COMPARE(window.plot("sweepChart").x.title, "Starting HP");
        QCOMPARE(window.plot("sweepChart").dots.front().points.front(), QPointF(8, 17));
        QCOMPARE(window.plot("sweepChart").lines.front().points.front(), QPointF(1, 24));
    }

    void pinnedPlansAreComparedAcrossMonstersAndGames()
    {
        Window window;
        chooseWeakestVictims(window);
        open(window, "Plans");
        new QAbstractItemModelTester(window.find<QAbstractItemView>("plans")->model(),
                                     &window.window);
        window.click("pinPlan");
        window.choose("game", "NetHack 3.6.7");
        window.search("pony");
        // To 65 HP from 8, and to 73 from 12.
        QTRY_COMPARE(
            window.rows("plans"),
            (QStringList{
                "Current: pony (level 3, 12 HP)\nkills to the cap|warhorse|61.0|61|10.0|73.0",
                "A: little dog (level 2, 8 HP) in NetHack 5.0.0\nkills to the cap|large "
                "dog|57.0\n(−4.0)|57\n(−4)|9.0\n(−1.0)|65.0\n(−8.0)"}));
    }

    void aPinnedPlanKeepsItsWhatIfs()
    {
        Window window;
        chooseWeakestVictims(window);
        open(window, "Plans");
        window.click("pinPlan");
        setBaseLevel(window, "large dog", 8);
        window.click("pinPlan");
        setBaseLevel(window, "large dog", 10);
        // Caps of 15, 9 and 12 take 113, 65 and 89 HP.
        const QStringList rows = window.rows("plans");
        QVERIFY(rows.at(0).contains("cap\nWhat if: large dog, Base level 10|large dog|105.0|"));
        QVERIFY(rows.at(1).contains("cap|large dog|57.0\n"));
        QVERIFY(rows.at(2).contains("cap\nWhat if: large dog, Base level 8|large dog|81.0\n"));
    }

    void oneClickComparesNowWithLater()
    {
        Window window;
        chooseWeakestVictims(window);
        open(window, "Plans");
        const int steps = window.undoSteps();
        window.click("nowOrLater");
        window.click("nowOrLater");
        QCOMPARE(window.undoSteps(), steps + 1);
        const QStringList rows = window.rows("plans");
        QCOMPARE(rows.size(), 2);
        QVERIFY(
            rows.at(0).contains("\nkills to level 3, 1 wraith corpse, kills to a dog|dog|9.0|"));
        QVERIFY(rows.at(1).contains("\n1 wraith corpse, kills to a dog|dog|12.5\n"));
        QVERIFY(window.label("planNotes").contains("keeps for only 49 turns"));
        QCOMPARE(window.label("quickestPlan"),
                 "The current plan is the quickest, by 3.5 kills: kills to level 3, 1 wraith "
                 "corpse, kills to a dog.");
        window.choose("target", "its next level");
        QVERIFY(!window.find<QWidget>("nowOrLater")->isEnabled());
        QVERIFY(window.rows("plans").at(1).contains("kills to a dog|dog|12.5\n"));
    }

    void aFormAsTheTargetBeginsWithTheLastOne()
    {
        Window window;
        open(window, "How long");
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
        openHowLong(window, "Simulate it");
        window.click("run1");
        QTRY_VERIFY(window.label("sampleStatus").startsWith("Run number 1 took"));
        window.click("run100");
        QTRY_VERIFY(window.label("sampleStatus").startsWith("Run number 101 took"));
    }

    void longSamplingCanBeCancelled()
    {
        Window window;
        window.search("baby gray dragon");
        window.document.edit(
            {}, [](ScenarioEditor& editor) { editor.scenario().forecast.runs = runsRange.max; });
        window.waitsForWork = false;
        openHowLong(window, "Simulate it");
        QTRY_VERIFY(window.shows("cancel") && window.document.forecasts().killsToGoal.isCurrent());
        QTRY_VERIFY(window.document.forecasts().sample.worker().share() > 0);
        window.click("cancel");
        QTRY_VERIFY(window.label("sampleStatus").startsWith("Cancelled after"));
    }

    void theDiagramAndTheMatrixLightEachOtherUp()
    {
        Window window;
        setMaxHp(window, 14);
        open(window, "Markov chain");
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
        setMaxHp(window, 9);
        QCOMPARE(window.rows("matrix").size(), 17);
        for (const QString& row : window.rows("matrix")) {
            QVERIFY(row.endsWith("|1"));
        }
        QVERIFY(window.rows("matrix").back().endsWith("||1|1"));
    }

    void anEmptyListAndANegativeWeightAreRefused()
    {
        Window window;
        open(window, "How long");
        window.click("victimsSection");
        window.choose("victim_source", "from a list");
        window.type("listed_weight", "-1");
        QVERIFY(window.label("listed_weight_note").contains("from 0"));
        for (int row = 0; row < 3; ++row) {
            window.click("victim_remove");
        }
        QCOMPARE(window.label("answer"), "No forecast: there are no victims");
        window.click("victim_add");
        QVERIFY(window.label("answer").startsWith("A dog after"));
    }

    void aPinnedPlanKeepsItsVictims()
    {
        Window window;
        chooseWeakestVictims(window);
        open(window, "Plans");
        window.click("pinPlan");
        window.type("victim_level", "9");
        QVERIFY(window.rows("plans").at(1).contains("cap\nVictims of level 0|large dog|57.0\n"));
        // Both have the same steps, so those are not the reason.
        QVERIFY(window.label("quickestPlan").startsWith("The current plan is the quickest, by "));
        QVERIFY(window.label("quickestPlan").endsWith(" kills."));
        const io::SavedWork work = window.document.work();
        QVERIFY(io::ScenarioFile::read(io::ScenarioFile::write(work, catalog()), catalog())
                == work);
    }

    void aPinnedPlanNamesTheSettingsThatAreNoLongerYours()
    {
        Window window;
        open(window, "Plans");
        const auto edit = [&window](const auto& change) {
            window.document.edit({}, [&](ScenarioEditor& editor) { change(editor.scenario()); });
            window.settle();
        };
        edit([](Scenario& scenario) { scenario.place.heroLevel = 4; });
        window.click("pinPlan");
        edit([](Scenario& scenario) {
            scenario.forecast.plan = {{.kind = stepOf<event::Wraith>},
                                      {.victims = StepVictims::Depth}};
        });
        window.click("pinPlan");
        edit([](Scenario& scenario) { scenario.place.heroLevel = 9; });
        window.click("tame");
        // The first pinned plan has no step that depends on the hero's level.
        QVERIFY(window.rows("plans").at(1).contains("cap|large dog"));
        QVERIFY(window.rows("plans").at(2).contains("\nHero of level 4|large dog"));
        QVERIFY(window.rows("plans").at(0).contains("not tame"));
        QVERIFY(!window.rows("plans").at(2).contains("not tame"));
    }

    void onlyPlansThatEndAlikeAreRaced()
    {
        Window window;
        open(window, "Plans");
        window.click("pinPlan");
        setBaseLevel(window, "large dog", 8);
        QCOMPARE(window.label("quickestPlan"), "");
        window.search("pony");
        QVERIFY(!window.find<QWidget>("nowOrLater")->isEnabled());
    }

    void theGhostStaysWhenTheTargetIsOutOfReach()
    {
        Window window;
        chooseWeakestVictims(window);
        window.document.edit({}, [](ScenarioEditor& editor) {
            editor.scenario().forecast.target = {TargetKind::Level, 9};
        });
        openHowLong(window, "Exact chances");
        // The cap falls below 9. Without the what-if, that level takes 65 HP.
        setBaseLevel(window, "large dog", 5);
        QVERIFY(window.label("answer").startsWith("Never"));
        QVERIFY(ghostIn(window, "killsChart").contains(QPointF(56.5, 100)));
    }

    void theSimulationHasTheGhostToo()
    {
        Window window;
        chooseWeakestVictims(window);
        openHowLong(window, "Simulate it");
        setBaseLevel(window, "dog", 5);
        QVERIFY(ghostIn(window, "sampledChart").contains(QPointF(16.5, 100)));
    }

    void aGhostThatHasStoppedGrowingRunsToTheEndOfTheAxis()
    {
        Window window;
        UserActions(window.document).setBaseLevel(window.id("large dog"), 10);
        open(window, "Over time");
        for (const auto& [chart, last] : {std::pair("levelChart", 9), {"hpChart", 72}}) {
            const Plot& plot = window.plot(chart);
            QCOMPARE(plot.lines.at(1).points.back(), QPointF(plot.x.max, last));
        }
    }

    void theAxesWriteNumbersAsTheLanguageDoes()
    {
        const Plot plot{.x = {{}, 0, 20'000}, .y = {{}, 0, 100, Plot::Axis::Labels::Percent}};
        ChartCard card("axes");
        card.resize(600, 400);
        card.setPlot(plot);
        card.show();
        const QStringList words = wordsPaintedBy(*card.findChild<QChartView*>()->viewport());
        QVERIFY2(words.contains("20,000") && words.contains("100%"), qPrintable(words.join('|')));
    }
};

const bool addedForecastPageTest = addSuite<ForecastPageTest>();
#include "forecast_page_test.moc"
