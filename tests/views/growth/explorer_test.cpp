#include "document/scenario/user_actions.h"
#include "models/growth/roll_model.h"
#include "support/suite.h"
#include "support/window.h"
#include "text/glossary.h"
#include "views/charts/chart_card.h"
#include "views/charts/plot_view.h"
#include "views/theme/theme.h"

#include <QAbstractBarSeries>
#include <QAreaSeries>
#include <QBarSet>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QLineSeries>
#include <QListView>
#include <QScrollArea>
#include <QSlider>
#include <QSpinBox>
#include <QSplitter>
#include <QToolTip>
#include <QTreeView>

using namespace grownups;
using namespace grownups::test;

class ExplorerTest : public QObject
{
    Q_OBJECT

    static PlotView* chart(Window& window, const QString& name)
    {
        return dynamic_cast<PlotView*>(window.find<QWidget>(name)->findChild<QChartView*>());
    }

private Q_SLOTS:
    void clickingKillGrowsTheLittleDog()
    {
        Window window;
        QCOMPARE(window.label("heading"), "Little dog");
        int kills = 0;
        for (; kills < 20 && window.label("heading") != "Dog"; ++kills) {
            window.click("playOnce");
        }
        // From 8 HP to 25, at 1 to 3 HP a kill.
        QVERIFY(kills >= 6 && kills <= 17);
        QCOMPARE(window.rows("historyList").front(), "Grows into a dog");
        QCOMPARE(window.monster().maxHp, 25);
    }

    void aDogWith31HpReachesLevel5TwoTimesInThree()
    {
        Window window;
        window.search("dog");
        window.type("max_hp", "31");
        QCOMPARE(window.label("chances"), "Level 5 with chance 2/3.");
        QCOMPARE(window.rows("rolls"), (QStringList{"roll 1", "roll 2", "roll 3"}));
        for (const int roll : {0, 1, 2}) {
            window.clickRow("rolls", roll);
            QCOMPARE(window.monster().level, roll == 0 ? 4 : 5);
            QCOMPARE(window.monster().maxHp, roll == 0 ? 32 : 33);
            window.press(QKeySequence::Undo);
        }
    }

    void aLargeDogWith70HpStopsAt72()
    {
        Window window;
        window.search("large dog");
        window.type("level", "9");
        window.type("max_hp", "70");
        window.click("playTen");
        QCOMPARE(window.find<QSpinBox>("max_hp")->value(), 72);
        QCOMPARE(window.find<QSpinBox>("level")->value(), 9);
        QVERIFY(!window.find<QWidget>("playOn")->isEnabled());
    }

    void searchForgivesTyposAndKnowsSexesAndSymbols()
    {
        Window window;
        window.search("pony");
        window.search("litle dog");
        QCOMPARE(window.species(), "little dog");
        window.search("gnome lady");
        QCOMPARE(window.label("heading"), "Gnome lady");
        window.type("search", "J");
        window.press(Qt::Key_Down);
        QCOMPARE(window.rows("speciesList").front(), "jabberwock|15|22");
        QTest::keyClicks(window.find<QLineEdit>("search"), "qqqqqq");
        QVERIFY(window.label("nothingFound").contains("qqqqqq"));
    }

    void switchingGameKeepsTheMonsterOrSaysWhyNot()
    {
        Window window(nethack367);
        window.search("gnome lord");
        window.choose("game", "NetHack 5.0.0");
        QCOMPARE(window.species(), "gnome leader");
        window.search("displacer beast");
        window.click("playOnce");
        window.choose("game", "NetHack 3.4.3");
        QVERIFY(window.label("notice").startsWith("NetHack 3.4.3 has no displacer beast"));
        window.press(QKeySequence::Undo);
        QCOMPARE(window.species(), "displacer beast");
        QVERIFY(!window.shows("notice"));
    }

    void aDragRedrawsBothChartsAndIsOneUndoStep()
    {
        Window window;
        window.showSpeciesTab();
        window.choose("form", "large dog");
        window.drag("base_level", {8, 12, 10});
        QCOMPARE(window.undoSteps(), 1);
        // A base of 10 gives a cap of 15, and a last threshold of 120.
        const auto* stairs =
            qobject_cast<QLineSeries*>(chart(window, "thresholds")->chart()->series().front());
        QCOMPARE(stairs->points().back(), QPointF(15.5, 120));
        // From the top down: the what-if, the games that agree, and Hack'EM, each from level 2.
        const QList<QBarSet*> sets =
            qobject_cast<QAbstractBarSeries*>(chart(window, "caps")->chart()->series().front())
                ->barSets();
        const int top = sets[1]->count() - 1;
        QCOMPARE((QList{sets[2]->at(top), sets[1]->at(top - 1), sets[1]->at(top - 2)}),
                 (QList<double>{13, 7, 13}));
        window.click("base_level_revert");
        QCOMPARE(stairs->points().back(), QPointF(9.5, 72));
    }

    void aBaseLevelOf50ExplainsItself()
    {
        Window window;
        window.showSpeciesTab();
        window.type("base_level", "45");
        window.drag("base_level", {49});
        QVERIFY(!window.shows("base_level_note"));
        window.drag("base_level", {50});
        QVERIFY(window.label("base_level_note").contains("22"));
    }

    void oneLevelOfASliderIsAtLeastFivePixels()
    {
        Window window;
        window.showSpeciesTab();
        for (const char* name : {"kobold", "large dog", "arch-lich", "Demogorgon"}) {
            window.search(name);
            const auto* slider = window.find<QSlider>("base_level");
            QVERIFY2((slider->maximum() - slider->minimum()) * 5 <= slider->width(), name);
            QCOMPARE(slider->value(), window.results().game()[window.id(name)].baseLevel);
        }
        // Dragged to its end, the slider moves its window on, so every level can be reached.
        window.search("kobold");
        const int end = window.find<QSlider>("base_level")->maximum();
        window.drag("base_level", {end});
        QVERIFY(window.find<QSlider>("base_level")->maximum() > end + 5);
    }

    void killsDrawTheirVictimsFromTheSharedChoice()
    {
        Window window;
        window.click("victimsSection");
        window.choose("victim_source", "from a list");
        for (int round = 0; round < 6; ++round) {
            const QString promised = window.label("chances");
            window.click("playOnce");
            const int level =
                std::get<event::Kill>(window.results().timeline.back().event->event).victim.level;
            QVERIFY(promised.startsWith(QString("The next victim is of level %1.").arg(level)));
        }
        for (int round = 0; round < 4; ++round) {
            window.click("playTen");
        }
        std::set<int> levels;
        for (const HistoryRow& row : window.results().timeline) {
            if (row.event) {
                levels.insert(std::get<event::Kill>(row.event->event).victim.level);
            }
        }
        QVERIFY((levels == std::set{0, 1, 3}));

        // Choosing the floor brings out the place, which the forecast and births use too.
        window.choose("victim_source", "whoever turns up");
        window.type("depth", "30");
        window.type("hero_level", "20");
        QVERIFY(window.document.forecastQuery().prey.mix.meanLevel() > 5);
        UserActions(window.document).rollNewborn(window.id("dog"));
        QVERIFY((window.results().bornAt == Birthplace{30, 20}));
    }

    void aPetKillsNoneThatItWouldLeaveAlone()
    {
        Window window;
        window.type("victim_level", "9");
        window.click("victimsSection");
        window.click("pet_only");
        QVERIFY(!window.find<QWidget>("playOnce")->isEnabled());
        QCOMPARE(window.label("chances"), "Among these victims there is none that it would kill.");
    }

    void aTermExplainsItselfOnHover()
    {
        Window window;
        auto* label = window.find<QLabel>("introduction");
        QHelpEvent rest(QEvent::ToolTip, {5, 5}, label->mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(label, &rest);
        QVERIFY(QToolTip::text().contains("Cap: the highest level"));
        QVERIFY(!QToolTip::text().contains("Wraith"));
        QCOMPARE(text::Glossary::explain("A captain's capacity"), "");
    }

    void hpAboveTheMaximumIsRefusedWithAReason()
    {
        Window window;
        window.type("hp", "9");
        QCOMPARE(window.label("hp_note"), "It must be a whole number from 1 to 8.");
        QCOMPARE(window.find<QSpinBox>("hp")->value(), 8);
        QCOMPARE(window.undoSteps(), 0);
    }

    void selectingARowShowsThatMoment()
    {
        Window window;
        window.type("victim_level", "0");
        window.click("playTen");
        window.clickRow("historyList", 7);
        QCOMPARE(window.find<QSpinBox>("max_hp")->value(), 11);
        QCOMPARE(chart(window, "thresholds")->plot().dots.back().points.front(), QPointF(2, 11));
        window.find<QWidget>("historyList")->setFocus();
        window.press(QKeySequence::Delete);
        QCOMPARE(window.rows("historyList").size(), 10);
        QCOMPARE(window.monster().maxHp, 10);
    }

    void aForbiddenEventIsPlayedWithANote()
    {
        Window window;
        QCOMPARE(window.find<QComboBox>("eventKind")->findText("jelly", Qt::MatchContains), -1);
        window.choose("eventKind", "Potion (against the rules)");
        QVERIFY(window.label("caveat").contains("animal"));
        window.click("playOnce");
        QCOMPARE(window.monster().level, 3);
    }

    void aCopyCanBeNamedAnythingAndJoinAChain()
    {
        Window window;
        QVERIFY(!window.shows("name"));
        window.search("large dog");
        window.trigger("&Copy as a New Species");
        window.type("name", "Large  Dog");
        QVERIFY(window.label("name_note").contains("already"));
        window.type("name", "<b>%1&");
        QCOMPARE(window.label("heading"), "<b>%1&");
        QCOMPARE(window.find<QLabel>("heading")->textFormat(), Qt::PlainText);
        window.type("base_level", "12");
        window.search("large dog");
        window.pickSpecies("grows_into", "<b>");
        QCOMPARE(window.label("outlook"), "Becomes a <b>%1& at level 12");
    }

    void attacksTraitsAndPinsAreEditable()
    {
        Window window(nethack500, {1280, 1400});
        window.showSpeciesTab();
        window.click("attacksSection");
        window.click("attacks");
        window.type("sides", "9");
        QCOMPARE(window.results().game()[window.id("little dog")].attacks.size(), 2U);
        QCOMPARE(window.results().game()[window.id("little dog")].attacks.front().sides, 9);

        window.click("traitsSection");
        window.click("traits");
        QTest::keyClicks(window.find<QLineEdit>(), "golem");
        window.press(Qt::Key_Return);
        window.press(Qt::Key_Escape);
        QCOMPARE(window.find<QSpinBox>("fixed_hp")->value(), 8);

        window.pickSpecies("pin", "kitten");
        QCOMPARE(chart(window, "caps")->plot().bars.front().lengths.size(), 2);
    }

    void aStartingPetIsBornAtDepthOne()
    {
        Window window;
        window.click("placeSection");
        window.type("depth", "40");
        window.showSpeciesTab();
        window.click("newbornSection");
        window.click("pony");
        window.chooseTab("inspectorTabs", "Monster");
        QCOMPARE(window.rows("historyList"), QStringList{"Born a pony"});
        QCOMPARE(window.monster().level, 2);
    }

    void aCommandActsOnAHalfTypedNumber()
    {
        Window window;
        window.search("dog");
        auto* box = window.find<QSpinBox>("max_hp");
        box->setFocus();
        box->selectAll();
        QTest::keyClicks(box, "31");
        window.press(Qt::CTRL | Qt::Key_K);
        QCOMPARE(window.results().timeline.front().monster.maxHp, 31);
        QCOMPARE(window.results().row, 1U);

        box->selectAll();
        QTest::keyClicks(box, "20");
        window.click("undo");
        QVERIFY(window.monster().maxHp > 31);
        QCOMPARE(box->text().toInt(), window.monster().maxHp);
    }

    void aChartsTipStaysWhileThePointerRests()
    {
        Window window;
        PlotView* view = chart(window, "thresholds");
        const QPoint place = view->plotMap().place({4, 50}).toPoint();
        Window::point(view->viewport(), place);
        QHelpEvent rest(QEvent::ToolTip, place, view->mapToGlobal(place));
        QApplication::sendEvent(view->viewport(), &rest);
        QTest::qWait(450);
        QVERIFY(QToolTip::isVisible());
        QVERIFY(QToolTip::text().contains("8 × 4 = 32"));
    }

    void theWheelScrollsPastControlsWithoutTheFocus()
    {
        Window window;
        window.showSpeciesTab();
        window.click("attacksSection");
        for (QWidget* control : window.window.currentPage().sidePanel()->findChildren<QWidget*>()) {
            QWheelEvent wheel({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(control, &wheel);
        }
        QCOMPARE(window.undoSteps(), 0);
    }

    void theListSortsAndTheSeedRerolls()
    {
        Window window;
        window.press(Qt::Key_Down);
        const QHeaderView* header = window.find<QTreeView>("speciesList")->header();
        for (int click = 0; click < 2; ++click) {
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionViewportPosition(1) + 20, 5});
        }
        QCOMPARE(window.rows("speciesList").front(), "Demogorgon|106|50");
        window.click("reroll");
        QVERIFY(window.find<QSpinBox>("seed")->value() != 1);
    }

    void aLongNameNeverWidensTheWindowOrSpoilsTheFile()
    {
        Window window;
        window.document.edit({}, [&](ScenarioEditor& editor) {
            editor.copySpecies(window.id("dog"), std::string(200, 'W'));
        });
        window.visitEveryTab([&] {
            QCOMPARE(window.window.width(), 1280);
            QVERIFY(window.window.minimumSizeHint().width() < 1280);
        });
        UserActions(window.document).copySpecies(firstInventedId);
        QVERIFY(io::ScenarioFile::read(io::ScenarioFile::write(window.document.work(), catalog()),
                                       catalog())
                == window.document.work());
    }

    void theBandOfMaximumHpIsDrawnWhereTheDiceAllow()
    {
        Window window;
        window.type("victim_level", "2");
        window.chooseTab("pageTabs", "Forecast");
        window.document.updateView(
            [](ViewState& view) { view.forecastTab = ForecastTab::OverTime; });
        // One kill adds 1 to 3 to the little dog's 8 HP, each a third of the time.
        const auto* band =
            qobject_cast<QAreaSeries*>(chart(window, "hpChart")->chart()->series().front());
        QVERIFY(band->lowerSeries()->points().contains(QPointF(1, 9)));
        QVERIFY(band->upperSeries()->points().contains(QPointF(1, 11)));
    }

    void aMonsterThatStartsLateHasTheLowerStairsToo()
    {
        Window window;
        window.search("large dog");
        const Plot& plot = window.plot("thresholds");
        QCOMPARE(plot.x.min, 1.5);
        QCOMPARE(plot.bands.front().name, "little dog");
        // Level 2 is left with more than 8 × 2 HP.
        QCOMPARE(plot.lines.back().points.front(), QPointF(1.5, 16));
        QCOMPARE(plot.table().rows.front(), (text::Table::Row{2, "little dog", 16}));
    }

    void theHpSliderRunsToTheMaximum()
    {
        Window window;
        window.type("max_hp", "44");
        window.type("hp", "15");
        QCOMPARE(window.find<QSlider>("hp")->minimum(), 1);
        QCOMPARE(window.find<QSlider>("hp")->maximum(), 44);
    }

    void theChartSaysWhenThisMonstersCapIsNotItsFamilys()
    {
        Window window;
        UserActions(window.document).setBaseLevel(window.id("little dog"), 26);
        QVERIFY(window.plot("thresholds").notes.front().words.startsWith("cap 28"));
        UserActions(window.document).revertWhatIfs();
        // It takes its two further forms with a level each.
        window.type("level", "22");
        QCOMPARE(window.plot("thresholds").notes.front().words, "this one stops at 24 · 192 HP");
    }

    void aSliderNeverHidesJustOneOrTwoValues()
    {
        Window window;
        for (int width = 1100; width <= 1500; width += 20) {
            window.window.resize(width, 720);
            auto* columns = window.find<QSplitter>("stageAndPanel");
            columns->setSizes({width - width / 4, width / 4});
            const auto* slider = window.find<QSlider>("victim_level");
            const int hidden = 30 - (slider->maximum() - slider->minimum());
            QVERIFY2(hidden == 0 || hidden > 2, qPrintable(QString::number(width)));
        }
    }

    void escapeGivesUpASearchAndItsPreview()
    {
        Window window;
        window.search("kitten");
        window.chooseTab("pageTabs", "Body");
        auto* box = window.find<QLineEdit>("search");
        box->setFocus();
        QTest::keyClicks(box, "zruty");
        QCOMPARE(window.species(), "zruty");
        window.press(Qt::Key_Escape);
        QCOMPARE(window.species(), "kitten");
        window.press(Qt::Key_Escape);
        QCOMPARE(box->text(), "");
        QCOMPARE(window.species(), "kitten");
    }

    void aChartThatIsSqueezedKeepsItsLegendOffItsPlot()
    {
        QWidget holder;
        ChartCard card("squeezed", &holder);
        card.setPlot({.lines = {{"a line", {{0, 0}, {1, 1}}, Qt::blue}}});
        card.setGeometry(0, 0, 400, 120);
        holder.show();
        const QWidget* legend = card.layout()->itemAt(2)->widget();
        QVERIFY(legend->height() > 0);
        QVERIFY(card.findChild<QScrollArea*>()->geometry().bottom() < legend->y());
    }

    void theFirstScreensNoteKeepsOffTheStairs()
    {
        Window window;
        PlotView* view = chart(window, "thresholds");
        const QImage picture = view->viewport()->grab().toImage();
        // The first stair is at 8 × 2 HP. A note's halo would pale it.
        const QPointF from = view->plotMap().place({1.6, 16});
        for (int x = qRound(from.x()); x < view->plotMap().place({2.4, 16}).x(); ++x) {
            QCOMPARE(picture.pixelColor(x, qFloor(from.y())), Theme::current().accent);
        }
    }
};

const bool addedExplorerTest = addSuite<ExplorerTest>();
#include "explorer_test.moc"
