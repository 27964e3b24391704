#include "document/scenario/user_actions.h"
#include "support/painted_words.h"
#include "support/suite.h"
#include "support/window.h"
#include "text/growth/map_text.h"
#include "views/growth/map/map_view.h"
#include "views/species/species_search.h"

#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QScrollBar>
#include <QSpinBox>

using namespace grownups;
using namespace grownups::test;

class MapTest : public QObject
{
    Q_OBJECT

    static MapView& map(Window& window) { return *window.find<MapView>(); }
    static QPoint tile(Window& window, const QString& name)
    {
        return map(window).tileOf(window.id(name)).center().toPoint();
    }
    static int baseOf(Window& window, const QString& name)
    {
        return window.results().game()[window.id(name)].baseLevel;
    }
    static QStringList painted(Window& window) { return wordsPaintedBy(*map(window).viewport()); }

    /// Presses, and moves by each of these numbers of levels in turn.
    static QPoint pull(Window& window, const QPoint& from, const QList<int>& levels)
    {
        QWidget* viewport = map(window).viewport();
        const double step = map(window).mapLayout().levelWidth();
        QPoint place = from;
        QTest::mousePress(viewport, Qt::LeftButton, {}, from);
        for (const int count : levels) {
            place = from + QPoint(qRound(count * step), 0);
            QTest::mouseMove(viewport, place);
            window.settle();
        }
        return place;
    }

    static void drag(Window& window, const QPoint& from, const QList<int>& levels)
    {
        const QPoint end = pull(window, from, levels);
        QTest::mouseRelease(map(window).viewport(), Qt::LeftButton, {}, end);
    }

    static QStringList firstForms(Window& window)
    {
        QStringList names;
        for (const GrowthMap::Row& row : map(window).map()->rows) {
            names << nameOf(window.results().game(), row.line.start.species);
        }
        return names;
    }

private Q_SLOTS:
    void tilesLieAtTheirLevelsAndAreDrawnToSize()
    {
        Window window;
        const MapLayout& layout = map(window).mapLayout();
        for (const auto& [name, level] :
             {std::pair("little dog", 2), {"dog", 4}, {"large dog", 6}, {"arch-lich", 25}}) {
            QVERIFY2(std::abs(tile(window, name).x() - layout.xOf(0, level)) <= 1, name);
        }
        double smaller = 0;
        for (const char* name : {"killer bee", "little dog", "dog", "pony", "horse",
                                 "baby red dragon", "red dragon"}) {
            const double side = map(window).tileOf(window.id(name)).width();
            QVERIFY2(name == QString("pony") ? side == smaller : side > smaller, name);
            smaller = side;
        }
    }

    void theChosenFamilyOpensIntoCards()
    {
        Window window;
        // Worked from the dice of 3 sides: 17 HP to a dog, 8 + 8 to a large dog, then 3 times 8.
        const QStringList words = painted(window);
        for (const char* expected :
             {"9.2", "8.7", "13.0", "from level 4 · medium", "1.9 damage a turn · armor +1",
              "72 HP", "21 on wraith corpses"}) {
            QVERIFY2(words.contains(expected), expected);
        }
        QTest::mouseClick(map(window).viewport(), Qt::LeftButton, {}, tile(window, "winter wolf"));
        QCOMPARE(window.species(), "winter wolf");
        QVERIFY(painted(window).contains("from level 7 · large"));
        QVERIFY(!painted(window).contains("9.2"));
    }

    void draggingATileIsOneWhatIfWithItsBeforeAndAfter()
    {
        Window window;
        const QPoint start = tile(window, "large dog");
        const QPoint end = pull(window, start, {1, 5, 2});
        // All of this follows before the button is let go.
        QCOMPARE(baseOf(window, "large dog"), 8);
        QVERIFY((tile(window, "large dog") - end).manhattanLength() <= 2);
        QCOMPARE(window.label("whatIfChanges"), "large dog: Base level 6 → 8");
        QVERIFY(window.label("whatIfEffects")
                    .startsWith("Cap 9 → 12.   Kills to a large dog 17.8 → 26.5."));
        QTest::mouseRelease(map(window).viewport(), Qt::LeftButton, {}, end);
        QCOMPARE(window.undoSteps(), 1);
        QCOMPARE(window.species(), "little dog");

        const GrowthMap& shown = *map(window).map();
        const FamilyLine ghost = shown.rows[shown.rowOf(window.id("dog")).value()].unedited.value();
        QCOMPARE(ghost.trunk().back().level, 6);
        QCOMPARE(ghost.cap.last.level, 9);
        QVERIFY(painted(window).contains("base level 8 (was 6)"));
        const Plot& thresholds = window.plot("thresholds");
        QCOMPARE(thresholds.notes.back().words, "cap was 9");
        QCOMPARE(thresholds.lines.back().points.front(), QPointF(9.5, 72));
        // Only the large dog has moved, from level 6 with its threshold of 6 × 8.
        QList<QPointF> formerForms;
        for (const auto& line : thresholds.lines) {
            if (line.dashes == Qt::DotLine) {
                formerForms << line.points.front();
            }
        }
        QCOMPARE(formerForms, (QList<QPointF>{{5.5, 48}}));

        const text::Table caps = window.plot("caps").table();
        QCOMPARE(caps.rows[0], (text::Table::Row{"Your what-if", 2, "12", "23", "not possible"}));
        QCOMPARE(caps.rows[1], (text::Table::Row{"NetHack 5.0.0", 2, "9", "21", "not possible"}));

        window.click("revertWhatIfs");
        QCOMPARE(baseOf(window, "large dog"), 6);
        QVERIFY(window.shows("introduction"));
        window.press(QKeySequence::Undo);
        QCOMPARE(baseOf(window, "large dog"), 8);
    }

    void theBarNamesTheFamilyAndTheFormThatMoved()
    {
        Window window;
        window.type("victim_level", "0");
        UserActions(window.document).setBaseLevel(window.id("kitten"), 3);
        // At 1 HP a kill, a little dog goes from 8 HP to 25 for level 4, and to 17 for level 3.
        UserActions(window.document).setBaseLevel(window.id("dog"), 3);
        QCOMPARE(window.label("whatIfEffects"), "For a little dog: Kills to a dog 17.0 → 9.0.");
    }

    void aDragThatComesBackOrIsEscapedChangesNothing()
    {
        Window window;
        drag(window, tile(window, "dog"), {3, 0});
        const QPoint end = pull(window, tile(window, "dog"), {3});
        QTest::keyClick(&map(window), Qt::Key_Escape);
        QTest::mouseRelease(map(window).viewport(), Qt::LeftButton, {}, end);
        QCOMPARE(baseOf(window, "dog"), 4);
        QCOMPARE(window.document.undoStack().count(), 0);
    }

    void undoWaitsForTheEndOfADrag()
    {
        Window window;
        window.click("playOnce");
        const QPoint end = pull(window, tile(window, "large dog"), {2});
        window.press(QKeySequence::Undo);
        QTest::mouseRelease(map(window).viewport(), Qt::LeftButton, {}, end);
        QCOMPARE(baseOf(window, "large dog"), 8);
        QCOMPARE(window.undoSteps(), 2);
    }

    void draggingTheMarkerTakesTheMonsterThroughItsForms()
    {
        Window window;
        drag(window, map(window).markerBox().center().toPoint(), {1, 5});
        // It passes 8 × 6 HP for level 7.
        QCOMPARE(window.species(), "large dog");
        QCOMPARE(window.monster().level, 7);
        QCOMPARE(window.monster().maxHp, 49);
        QCOMPARE(window.undoSteps(), 1);

        drag(window, map(window).markerBox().center().toPoint(), {15});
        QCOMPARE(window.monster().level, 9);
        window.press(QKeySequence::Undo);

        // After an event it is a row of the history, which is saved and follows another game.
        window.click("playOnce");
        drag(window, map(window).markerBox().center().toPoint(), {-3});
        QCOMPARE(window.rows("historyList").front(), "Edited by hand");
        QCOMPARE(window.species(), "dog");
        QVERIFY(io::ScenarioFile::read(io::ScenarioFile::write(window.document.work(), catalog()),
                                       catalog())
                == window.document.work());
        window.choose("game", "Hack'EM");
        QCOMPARE(window.species(), "dog");
        QCOMPARE(window.monster().maxHp, 25);
    }

    void keysDoWhatTheMouseDoes()
    {
        Window window;
        window.press(Qt::Key_F6);
        window.press(Qt::Key_Right);
        window.press(Qt::Key_Right);
        window.press(Qt::SHIFT | Qt::Key_Right);
        QCOMPARE(baseOf(window, "large dog"), 7);
        QVERIFY(map(window).accessibleDescription().contains("large dog at level 7"));
        window.press(Qt::CTRL | Qt::Key_Right);
        window.press(Qt::CTRL | Qt::Key_Right);
        QCOMPARE(window.species(), "dog");
        window.press(Qt::Key_Down);
        QCOMPARE(window.species(), "winter wolf cub");
        window.press(Qt::Key_End);
        QCOMPARE(window.species(), "baby crocodile");
        QVERIFY(map(window).viewport()->rect().contains(tile(window, "crocodile")));
        window.press(Qt::Key_Right);
        window.press(Qt::Key_Return);
        QCOMPARE(window.species(), "crocodile");
    }

    void theMarkerMovesWithEveryKill()
    {
        Window window;
        window.trigger("&Off");
        for (int kills = 0; window.species() != "large dog"; ++kills) {
            QVERIFY(kills < 40);
            const double before = map(window).markerBox().x();
            window.click("playOnce");
            // The first 8 HP are below those of a monster that has just reached level 2.
            QVERIFY(map(window).markerBox().x() > before || window.monster().maxHp <= 9);
        }
        QVERIFY(std::abs(map(window).markerBox().center().x() - tile(window, "large dog").x())
                <= 1);
        window.trigger("&Normal");
    }

    void theSearchFiltersAsItIsTyped()
    {
        Window window;
        auto* box = window.find<QLineEdit>("search");
        QTest::keyClicks(box, "nag");
        QVERIFY(firstForms(window).contains("red naga hatchling"));
        QVERIFY(!firstForms(window).contains("little dog"));
        QTest::keyClicks(box, "a hatch");
        QCOMPARE(firstForms(window),
                 (QStringList{"red naga hatchling", "black naga hatchling", "golden naga hatchling",
                              "guardian naga hatchling"}));
        QTest::keyClicks(box, "zzzzzz");
        QVERIFY(painted(window).contains("This game has nothing like “naga hatchzzzzzz”."));
        window.press(Qt::Key_Escape);
        QCOMPARE(firstForms(window).size(), 47);
    }

    void theScopeAndTheOrderChooseTheRows()
    {
        Window window;
        window.choose("mapScope", "Likely pets");
        QCOMPARE(firstForms(window), (QStringList{"little dog", "kitten", "pony"}));
        window.choose("mapOrder", "Highest cap");
        QCOMPARE(firstForms(window).front(), "pony");
        window.choose("mapOrder", "Fewest kills");
        QCOMPARE(firstForms(window).back(), "pony");
        window.choose("mapScope", "All species");
        window.choose("mapOrder", "Most forms");
        QCOMPARE(firstForms(window).mid(0, 3), (QStringList{"Keystone Kop", "lich", "soldier"}));
        QVERIFY(firstForms(window).contains("newt"));
    }

    void aRankingIsShownFromItsTop()
    {
        Window window;
        window.choose("mapOrder", "Highest cap");
        QVERIFY(painted(window).contains("aligned cleric › high cleric"));
    }

    /// None of the 30 forms that are drawn leads to another of them.
    void aCrowdThatGrowsIntoOneFormIsDrawn()
    {
        Window window;
        window.document.edit("Add", [&](ScenarioEditor& editor) {
            for (int count = 0; count < 70; ++count) {
                editor.copySpecies(window.id("chickatrice"), "chick " + std::to_string(count));
            }
        });
        window.search("chick 20");
        QVERIFY(painted(window).contains("chick 20"));
    }

    void allSixSidesOfADieAreInSight()
    {
        Window window;
        window.type("victim_level", "5");
        const auto* rolls = window.find<QListView>("rolls");
        QCOMPARE(rolls->model()->rowCount(), 6);
        QCOMPARE(rolls->horizontalScrollBar()->maximum(), 0);
    }

    void aFormThatJoinsAFamilyIsNamed()
    {
        Window window;
        // The orcs' family is then in sight, but not open.
        window.search("large mimic");
        QVERIFY(painted(window).join('|').contains("Mordor orc"));
    }

    /// A lich has 44 HP and has to pass 88, and its die has three sides.
    void aFarThresholdLeavesRoomForTheHops()
    {
        Window window;
        window.search("lich");
        const QStringList numbers = wordsPaintedBy(*window.find<QWidget>("numberLine"));
        QVERIFY(numbers.contains("44") && numbers.contains("46") && numbers.contains("88"));
        QVERIFY(!numbers.contains("64"));
    }

    void showAllNamesEveryFamilyOnOneScreen_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("families");
        QTest::newRow("3.6.7") << "NetHack 3.6.7" << 45;
        QTest::newRow("5.0.0") << "NetHack 5.0.0" << 47;
    }

    void showAllNamesEveryFamilyOnOneScreen()
    {
        QFETCH(QString, game);
        QFETCH(int, families);
        Window window;
        window.choose("game", game);
        window.click("showAll");
        QCOMPARE(firstForms(window).size(), families);
        for (int zooms = 0; zooms < 2; ++zooms) {
            QCOMPARE(map(window).verticalScrollBar()->maximum(), 0);
            const QString words = '\n' + painted(window).join('\n');
            for (const QString& name : firstForms(window)) {
                QVERIFY2(words.contains('\n' + name), qPrintable(name));
            }
            window.trigger("Zoom &In");
        }
        QVERIFY(map(window).horizontalScrollBar()->maximum() > 0);
    }

    void anotherGameIsLaidOverThisOne()
    {
        Window window;
        window.choose("compareWith", "Hack'EM");
        const GrowthMap& shown = *map(window).map();
        const GrowthMap::Row& cats = shown.rows[shown.rowOf(window.id("kitten")).value()];
        QVERIFY(text::MapText::description(shown, cats)
                    .endsWith("In Hack'EM: kitten at level 2, housecat at level 4, large cat at "
                              "level 6, fat cat at level 10; cap 15."));
        QVERIFY(painted(window).join(' ').contains(" 15 9 "));
    }

    void aTileHasItsSpeciesMenu()
    {
        Window window;
        QWidget* viewport = map(window).viewport();
        QContextMenuEvent ask(QContextMenuEvent::Mouse, tile(window, "dog"),
                              viewport->mapToGlobal(tile(window, "dog")));
        QApplication::sendEvent(viewport, &ask);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_G);
        QCOMPARE(window.label("whatIfChanges"), "dog: wiped out");
        QCOMPARE(window.label("whatIfEffects"), "A little dog now dies on reaching level 4.");
        QVERIFY(painted(window).contains("3†"));
    }

    void aTileAwayFromItsBaseLevelMovesThatByOneForEachStep()
    {
        Window window;
        UserActions(window.document).setBaseLevel(window.id("large dog"), 2);
        drag(window, tile(window, "large dog"), {-1});
        QCOMPARE(baseOf(window, "large dog"), 1);
        // It is taken at level 5, one after the dog, and goes on from there.
        drag(window, tile(window, "large dog"), {2});
        QCOMPARE(baseOf(window, "large dog"), 7);

        window.search("Demogorgon");
        drag(window, tile(window, "Demogorgon"), {-1});
        QCOMPARE(baseOf(window, "Demogorgon"), 105);
    }

    void aMonsterPastItsCapMovesOneLevelAtATime()
    {
        Window window;
        window.search("large dog");
        window.type("level", "20");
        const int hp = window.monster().maxHp;
        QTest::keyClick(&map(window), Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(window.monster().level, 19);
        QCOMPARE(window.monster().maxHp, hp);
    }

    void typingAfterAClickUncoversTheMapAndKeepsTheMonster()
    {
        Window window;
        auto* box = window.find<QLineEdit>("search");
        QTest::mouseClick(box, Qt::LeftButton);
        const auto* list = window.find<SpeciesSearch>();
        QTest::keyClicks(box, "dragon");
        QVERIFY(!list->isVisible());
        QCOMPARE(window.species(), "little dog");
        QVERIFY(!firstForms(window).contains("kitten"));
        window.click("showAll");
        QCOMPARE(firstForms(window).size(), 47);
    }

    void fitAllEndsAFilterAsShowAllDoes()
    {
        Window window;
        window.choose("mapScope", "Likely pets");
        QTest::keyClicks(window.find<QLineEdit>("search"), "dog");
        window.trigger("&Fit All");
        QCOMPARE(firstForms(window).size(), 47);
    }

    void resizingLeavesTheMapWhereItWasScrolledTo()
    {
        Window window;
        map(window).verticalScrollBar()->setValue(800);
        window.window.resize(1300, 700);
        QCOMPARE(map(window).verticalScrollBar()->value(), 800);
    }

    void theLegendsNameTheGhosts()
    {
        Window window;
        UserActions actions(window.document);
        actions.setPinned(window.id("dog"), true);
        actions.setBaseLevel(window.id("large dog"), 8);
        window.document.updateView([](ViewState& view) { view.capsView = CapsView::Pinned; });
        QStringList words;
        for (QWidget* part : map(window).parentWidget()->findChildren<QWidget*>()) {
            words << wordsPaintedBy(*part);
        }
        QVERIFY(words.contains("before the what-ifs"));
        const Plot& caps = window.plot("caps");
        QCOMPARE(caps.legend.back().label, "cap before the what-ifs");
        QCOMPARE(caps.table().rows.back().back().toString(), "9");
    }

    void aComparedLineNamesTheFormThatItAdds()
    {
        Window window;
        window.choose("compareWith", "Hack'EM");
        QVERIFY(painted(window).contains("ends as guard dog"));
    }
};

const bool addedMapTest = addSuite<MapTest>();
#include "map_test.moc"
