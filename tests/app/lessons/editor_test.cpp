#include "app/lessons/lesson_actions.h"
#include "app/scenario/file_actions.h"
#include "support/lessons.h"
#include "support/painted_words.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/lessons/presenting/class_screen.h"

#include <QCheckBox>
#include <QClipboard>
#include <QListView>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSlider>
#include <QToolButton>

using namespace grownups;
using namespace grownups::test;

class EditorTest : public QObject
{
    Q_OBJECT

    static QStringList offeredBy(QMenu* menu)
    {
        Q_EMIT menu->aboutToShow();
        QStringList names;
        for (const QAction* action : menu->actions()) {
            names << action->text().section('\t', 0, 0);
        }
        return names;
    }

    static void pick(QMenu* menu, const QStringList& path)
    {
        for (const QString& name : path) {
            const qsizetype place = offeredBy(menu).indexOf(name);
            QVERIFY2(place >= 0, qPrintable(name));
            QAction* action = menu->actions().at(place);
            if (action->menu() == nullptr) {
                action->trigger();
            }
            menu = action->menu();
        }
    }

    static const Slide& slideAt(const Window& window, std::size_t place)
    {
        return window.document.lesson().slides[place];
    }

private Q_SLOTS:
    void theGalleryPresentsALessonOrOpensACopy()
    {
        Window window;
        window.chooseTab("pageTabs", "Lessons");
        QCOMPARE(window.label("facts-one-kill"), "From age 10 · 30 minutes · 8 slides");
        window.click("present-gremlins");
        QCOMPARE(window.presenter()->presentation().lesson().title,
                 "Gremlins: branching, and why it stops");
        QTest::keyClick(&window.presenter()->classScreen(), Qt::Key_Escape);
        QTRY_VERIFY(window.window.isVisible());
        window.click("edit-size");
        QCOMPARE(window.rows("slides").at(2), "3. One graph for all of them");
        QCOMPARE(unnamedIn(window.window), QStringList());
    }

    void aTeacherMakesALessonAndPresentingLeavesItAlone()
    {
        Window window;
        window.trigger("&Add This View as a Slide");
        window.chooseTab("pageTabs", "Gremlins");
        window.trigger("&Add This View as a Slide");
        QTest::keyClicks(window.find<QPlainTextEdit>("slideQuestion"), "How many of {gremlin_hp}?");
        QCOMPARE(window.label("shownQuestion"), "How many of 23?");
        window.type("lessonTitle", "<b>Water</b>");
        QCOMPARE(window.label("shownLesson"), "<b>Water</b>");
        window.click("moveUp");
        QTest::keyClick(window.find<QListView>("slides"), Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(window.rows("slides"),
                 (QStringList{"1. Family tree", "2. Family tree", "3. Growth map"}));
        QTest::keyClick(window.find<QListView>("slides"), Qt::Key_Delete);
        QCOMPARE(window.label("shownTitle"), "Growth map");
        window.document.undoStack().undo();
        QVERIFY(window.label("position") == "2 / 3" && slideAt(window, 1).asks());
        // This is what a drop does.
        QVERIFY(window.find<QListView>("slides")->model()->moveRow({}, 2, {}, 0));
        QCOMPARE(window.rows("slides").front(), "1. Growth map");

        const io::SavedWork before = window.document.work();
        window.trigger("&Present");
        QTest::keyClick(&window.presenter()->classScreen(), Qt::Key_2);
        QCOMPARE(window.presenter()->presentation().live()->document().results().monster().maxHp,
                 10);
        QTest::keyClick(&window.presenter()->classScreen(), Qt::Key_Escape);
        QTRY_VERIFY(window.window.isVisible());
        QVERIFY(window.document.work() == before);
    }

    void aFigureGoesInAtTheCursorOfItsOwnBox()
    {
        Window window;
        window.trigger("&Edit the Slides");
        QVERIFY(window.shows("noSlides"));
        pick(window.find<QPushButton>("addSlide")->menu(), {"Gremlins", "Theft"});
        QCOMPARE(window.window.focusWidget(), window.find<QPlainTextEdit>("slideTitle"));
        auto* caption = window.find<QPlainTextEdit>("slideCaption");
        QTest::keyClicks(caption, "After  hits");
        for (int step = 0; step < 5; ++step) {
            QTest::keyClick(caption, Qt::Key_Left);
        }
        QTest::keyClicks(window.find<QPlainTextEdit>("slideAnswer"), "{thefts}");
        QCOMPARE(window.label("slideAnswerNote"), "No figure is called {thefts}.");

        QMenu* figures = window.find<QToolButton>("slideCaptionFigures")->menu();
        QVERIFY(!offeredBy(figures).contains("The colony's turn"));
        pick(figures, {"The number of hits"});
        QCOMPARE(slideAt(window, 0).caption, "After {hits} hits");
        QCOMPARE(window.label("shownCaption"), "After 20 hits");
    }

    void controlsHaveTheWindowsNamesAndTheirLimits()
    {
        Window window;
        window.trigger("&Add This View as a Slide");
        window.chooseTab("slideTabs", "Picture and controls");
        QCOMPARE(window.find<QCheckBox>("offer-victim-level")->text(), "Victim's level");
        QVERIFY(!window.shows("offer-tries") && !window.shows("offer-hour"));
        window.choose("slidePictureChoice", "Growth: Number line");
        window.click("offer-tries");
        window.click("offer-max-hp");
        window.type("most-max-hp", "16");
        window.type("least-max-hp", "9");
        QCOMPARE(slideAt(window, 0).scenario.roster.front().start.maxHp, 9);
        window.type("slidePresses", "1 1, 30");
        QCOMPARE(slideAt(window, 0).presses, (std::vector{1, 1, 30}));
        QCOMPARE(unnamedIn(window.window), QStringList());

        QTest::keyClick(window.find<QSlider>("max_hp"), Qt::Key_End);
        QCOMPARE(slideAt(window, 0).scenario.roster.front().start.maxHp, 9);
        window.click("keepPreview");
        QCOMPARE(slideAt(window, 0).scenario.roster.front().start.maxHp, 16);
        window.click("showState");
        QVERIFY(window.document.view().page == PageId::Growth && window.monster().maxHp == 16);
    }

    void aFileWithSlidesShowsThem()
    {
        Window window;
        window.window.files().open(GROWNUPS_SOURCE_DIR
                                   "/tests/data/releases/0.1.0/lesson.grownups");
        QCOMPARE(window.rows("slides").size(),
                 std::ssize(storedLesson("releases/0.1.0/lesson.grownups").slides));
    }

    void typingPastTheLimitIsRefusedAloudAndCutsNothing()
    {
        Window window;
        window.trigger("&Add This View as a Slide");
        auto* notes = window.find<QPlainTextEdit>("slideNotes");
        const int steps = window.undoSteps();
        QTest::keyClicks(notes, "Mind ");
        QApplication::clipboard()->setText(QString(2499, 'y'));
        notes->paste();
        QVERIFY(window.label("slideNotesNote").contains("at most 2000"));
        QTest::keyClicks(notes, "the gap");
        QCOMPARE(slideAt(window, 0).notes, "Mind the gap");
        QCOMPARE(window.undoSteps(), steps + 1);

        notes->insertPlainText(QString(1986, '.'));
        notes->moveCursor(QTextCursor::Left);
        QTest::keyClicks(notes, "abcd");
        QCOMPARE(slideAt(window, 0).notes, "Mind the gap" + std::string(1985, '.') + "ab.");
        QCOMPARE(notes->textCursor().position(), 1999);
    }

    void oneOfTwoEqualSlidesMovesOnlyToTheTop()
    {
        Window window;
        window.trigger("&Add This View as a Slide");
        window.click("duplicateSlide");
        window.click("moveUp");
        QVERIFY(!window.find<QToolButton>("moveUp")->isEnabled());
    }

    void aNewSlideHasNoSliderThatMovesNothing()
    {
        Scenario scenario;
        const Exhibit& exhibit = exhibitOf(ExhibitId::KillsToGoal);
        QVERIFY(exhibit.slideOf(scenario, {}).controls.has(Control::VictimLevel));
        scenario.victims.source = VictimSource::Floor;
        QVERIFY(!exhibit.slideOf(scenario, {}).controls.has(Control::VictimLevel));
    }
};

const bool addedEditorTest = addSuite<EditorTest>();
#include "editor_test.moc"
