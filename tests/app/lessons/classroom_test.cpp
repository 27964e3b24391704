#include "app/scenario/file_actions.h"
#include "document/lessons/lessons.h"
#include "document/worker.h"
#include "support/suite.h"
#include "support/window.h"
#include "text/translations.h"
#include "views/lessons/handout.h"
#include "views/lessons/lesson_editor.h"
#include "views/lessons/presenter.h"
#include "views/theme/motion.h"
#include "views/theme/theme.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QChartView>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QSlider>
#include <QSplitter>
#include <QTabBar>
#include <QTableView>

using namespace grownups;
using namespace grownups::test;

class ClassroomTest : public QObject
{
    Q_OBJECT

    static void press(Presenter& presenter, Qt::Key key)
    {
        QTest::keyClick(presenter.focusWidget() != nullptr ? presenter.focusWidget() : &presenter,
                        key);
        finishWork(presenter.document());
    }

    static QString wordsOn(const QWidget& widget)
    {
        QStringList words;
        for (const QLabel* label : widget.findChildren<QLabel*>()) {
            if (label->isVisible()) {
                words << label->text();
            }
        }
        return words.join('\n');
    }

    static QStringList unnamedIn(const QWidget& window)
    {
        QStringList unnamed;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const bool isControl = widget->isVisible()
                                   && (widget->focusPolicy() & Qt::TabFocus) != 0
                                   && widget->focusProxy() == nullptr;
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            if (isControl && widget->accessibleName().isEmpty()
                && (button == nullptr || button->text().isEmpty())) {
                unnamed << widget->metaObject()->className() + (' ' + widget->objectName());
            }
        }
        return unnamed;
    }

    static QStringList everyWordOf(const QWidget& widget)
    {
        QStringList words;
        for (const char* property : {"text", "currentText", "placeholderText", "toolTip",
                                     "accessibleName", "accessibleDescription"}) {
            words << widget.property(property).toString();
        }
        if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                words << tabs->tabText(tab);
            }
        }
        if (const auto* table = qobject_cast<const QTableView*>(&widget)) {
            words << table->model()->headerData(0, Qt::Horizontal).toString()
                  << table->model()->index(0, 1).data().toString();
        }
        return words;
    }

private Q_SLOTS:
    void cleanup()
    {
        text::installTranslations();
        applyTheme();
        QSettings().clear();
    }

    void everyLessonPlaysToItsEndWithAClicker()
    {
        QCOMPARE(Lessons::titles().size(), 6);
        for (int lesson = 0; lesson < 6; ++lesson) {
            const io::SavedWork work = Lessons::make(lesson, catalog());
            QVERIFY(work.slides.size() >= 5 && work.slides.size() <= 8);
            QVERIFY(io::ScenarioFile::read(io::ScenarioFile::write(work, catalog()), catalog())
                    == work);
            Presenter presenter(work.slides, 0, catalog(), {1024, 768});
            presenter.show();
            for (int number = 1; const Slide& slide : work.slides) {
                QCOMPARE(presenter.slideNumber(), number++);
                if (!slide.question.empty()) {
                    QVERIFY(presenter.findChild<QChartView*>() == nullptr
                            && !presenter.findChild<QLabel*>("answer")->isVisible());
                    press(presenter, Qt::Key_Right);
                    QVERIFY(presenter.findChild<QLabel*>("answer")->isVisible());
                }
                QVERIFY2(!wordsOn(presenter).contains('{'), qPrintable(wordsOn(presenter)));
                QCOMPARE(unnamedIn(presenter), QStringList());
                press(presenter, Qt::Key_PageDown);
            }
            if (!work.slides.back().question.empty()) {
                press(presenter, Qt::Key_PageUp);
                QVERIFY(!presenter.findChild<QLabel*>("answer")->isVisible());
            }
            press(presenter, Qt::Key_PageUp);
            QCOMPARE(presenter.slideNumber(), std::ssize(work.slides) - 1);
            press(presenter, Qt::Key_B);
            QVERIFY(presenter.findChild<QWidget*>("blank")->isVisible());
            press(presenter, Qt::Key_Escape);
            QVERIFY(!presenter.isVisible());
        }
    }

    void aRealDieIsEnteredAndResetTakesItBack()
    {
        Presenter presenter(Lessons::make(0, catalog()).slides, 3, catalog(), {1920, 1080});
        presenter.show();
        for (const QLabel* label : presenter.findChildren<QLabel*>()) {
            QVERIFY(label->fontInfo().pixelSize() >= 24);
        }
        press(presenter, Qt::Key_Space);
        QVERIFY(wordsOn(presenter).contains("Level 3 with chance 2/3."));
        press(presenter, Qt::Key_4);
        press(presenter, Qt::Key_1);
        QVERIFY(wordsOn(presenter).contains("The dog has 16 HP")
                && wordsOn(presenter).contains("Level 3, whatever the roll."));
        setMotion(Motion::Off);
        press(presenter, Qt::Key_D);
        QCOMPARE(presenter.document().results().monster().level, 3);
        press(presenter, Qt::Key_R);
        QCOMPARE(presenter.document().results().monster().maxHp, 15);
    }

    void aTheftSlideOffersItsOwnFiguresAndControls()
    {
        Window window;
        window.chooseTab("pageTabs", "Gremlins");
        window.chooseTab("gremlinsTabs", "Theft");
        window.trigger("&Add This View as a Slide");
        QCOMPARE(window.rows("slides"), QStringList("1. Theft"));
        const auto* controls = window.find<QListWidget>("controls");
        QVERIFY(controls->item(int(Control::Dice))->isHidden()
                && !controls->item(int(Control::Hour))->isHidden());

        QMenu* figures = window.find<QPushButton>("insertFigure")->menu();
        Q_EMIT figures->aboutToShow();
        QCOMPARE(figures->actions().size(), 5);
        figures->actions().front()->trigger();
        QTest::keyClicks(window.find<QPlainTextEdit>("slideAnswer"), "{gremlins}");
        window.find<LessonEditor>()->commit();
        QVERIFY(window.label("preview").contains("23"));
        QCOMPARE(window.label("unknownFigures"), "No figure is called {gremlins}.");
    }

    void everyViewCanBeASlideWithAllItsControls()
    {
        const Document document(catalog());
        for (const ExhibitId exhibit : allOf<ExhibitId>()) {
            Slide slide{document.scenario(), document.view(), exhibit};
            for (const Control control : allOf<Control>()) {
                slide.controls.set(control, exhibitOf(exhibit).suits(control));
            }
            Presenter presenter({slide}, 0, catalog(), {1024, 768});
            presenter.show();
            QCoreApplication::processEvents();
            QCOMPARE(unnamedIn(presenter), QStringList());
            if (exhibit == ExhibitId::Population) {
                QTest::keyClick(presenter.findChild<QSlider*>("slideTurn"), Qt::Key_End);
                QCOMPARE(presenter.document().view().colonyTurn, 25);
            }
        }
    }

    void theSidePanelCanBeHidden()
    {
        Window window(nethack500, {1024, 700});
        window.press(Qt::Key_F9);
        QVERIFY(window.shows("game") && !window.shows("roster"));
        window.press(Qt::Key_F9);
        QVERIFY(window.shows("roster"));
    }

    void aTeacherMakesALessonAndPresentingLeavesItAlone()
    {
        Window window;
        window.trigger("&Add This View as a Slide");
        window.chooseTab("pageTabs", "Gremlins");
        window.trigger("&Add This View as a Slide");
        QTest::keyClicks(window.find<QPlainTextEdit>("slideQuestion"), "How many of {gremlin_hp}?");
        QCOMPARE(unnamedIn(*window.find<LessonEditor>()), QStringList());
        window.click("moveUp");
        QVERIFY(window.document.slides().front().exhibit == ExhibitId::Tree
                && window.document.slides().front().question == "How many of {gremlin_hp}?");
        window.click("deleteSlide");
        window.click("undoSlide");
        QCOMPARE(window.rows("slides"), (QStringList{"1. Family tree", "2. Growth map"}));

        const io::SavedWork before = window.document.work();
        const QFont font = QApplication::font();
        window.trigger("&Present");
        Presenter* presenter = Window::presenter();
        QVERIFY(wordsOn(*presenter).contains("How many of 23?"));
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_2}) {
            press(*presenter, key);
        }
        QCOMPARE(presenter->document().results().monster().maxHp, 10);
        QTest::keyClick(presenter, Qt::Key_Escape);
        QTRY_VERIFY(window.window.isVisible());
        QVERIFY(window.document.work() == before && QApplication::font() == font);
    }

    void everyControlHasAName()
    {
        Window window(nethack500, {1280, 1600});
        window.click("victimsSection");
        window.click("placeSection");
        QCOMPARE(unnamedIn(window.window), QStringList());
        window.showSpeciesTab();
        for (const char* section : {"newbornSection", "statsSection", "attacksSection",
                                    "traitsSection", "appearanceSection"}) {
            window.click(section);
        }
        window.visitEveryTab([&] { QCOMPARE(unnamedIn(window.window), QStringList()); });
    }

    void chartsAndTheGraphAreReadAsTables()
    {
        Window window;
        window.trigger("Read as &Tables…");
        QStringList firstRows;
        for (const QTableView* table : window.window.findChildren<QTableView*>("shownTable")) {
            const QAbstractItemModel& model = *table->model();
            firstRows << model.index(0, 0).data().toString() + '|'
                             + model.index(0, 2).data().toString();
        }
        firstRows.sort();
        QCOMPARE(firstRows, (QStringList{"2|16", "NetHack 5.0.0|9", "killer bee|1"}));
    }

    void theLanguageChangesWithoutARestart()
    {
        Window window;
        window.click("playOnce");
        window.trigger("Deutsch");
        QTRY_VERIFY(!window.label("outlook").startsWith("Becomes"));
        QVERIFY(window.label("outlook").contains("dog") && window.undoSteps() == 1);
        window.document.updateView([](ViewState& view) { view.page = PageId::Forecast; });
        QVERIFY(window.label("detail").contains(QRegularExpression("[0-9],[0-9][0-9]")));
        window.trigger("日本語");
        QTRY_VERIFY(window.label("answer").contains(QRegularExpression("\\p{Han}")));
    }

    void aNewLanguageReachesEveryWordAndKeepsTheWidgets()
    {
        const auto wordsEverywhere = [](Window& window) {
            QStringList words;
            window.visitEveryTab([&] {
                for (const QWidget* widget : window.window.findChildren<QWidget*>()) {
                    // Qt names the arrows of a tab bar only once.
                    if (widget->isVisible() && !widget->parent()->inherits("QTabBar")) {
                        words << everyWordOf(*widget);
                    }
                }
            });
            for (const InspectorTab tab : allOf<InspectorTab>()) {
                window.document.updateView([tab](ViewState& view) { view.inspectorTab = tab; });
                for (const QWidget* widget : window.window.findChildren<QWidget*>()) {
                    if (widget->isVisible() && !widget->parent()->inherits("QTabBar")) {
                        words << everyWordOf(*widget);
                    }
                }
            }
            for (QMenu* menu : window.window.findChildren<QMenu*>()) {
                Q_EMIT menu->aboutToShow();
            }
            for (const QAction* action : window.window.findChildren<QAction*>()) {
                words << action->text();
            }
            return QSet<QString>(words.begin(), words.end());
        };
        const auto openSections = [](Window& window) {
            window.click("victimsSection");
            window.click("placeSection");
            window.showSpeciesTab();
            for (const char* section : {"limitsSection", "newbornSection", "statsSection",
                                        "attacksSection", "traitsSection", "appearanceSection"}) {
                window.click(section);
            }
        };

        Window switched(nethack500, {1280, 2400});
        openSections(switched);
        wordsEverywhere(switched);
        switched.showSpeciesTab();
        const QPointer<QWidget> slider = switched.find<QSlider>("base_level");
        slider->setFocus();
        switched.trigger("Deutsch");
        switched.trigger("&Dunkel");
        QCoreApplication::processEvents();
        QVERIFY(slider && switched.window.focusWidget() == slider);
        const QSet<QString> after = wordsEverywhere(switched);
        // A heading that is the same in both might never have been translated.
        QVERIFY(!after.contains("From"));
        const QColor staircase = switched.plot("thresholds").lines.front().colour;
        QCOMPARE(staircase, QColor(0x82b1ff));

        Window bornGerman(nethack500, {1280, 2400});
        openSections(bornGerman);
        const QStringList left = (after - wordsEverywhere(bornGerman)).values();
        QVERIFY2(left.isEmpty(), qPrintable(left.join(" | ")));
    }

    void leavingAPresentationKeepsTheWidgetsAndTheFocus()
    {
        Window window;
        const QPointer<QWidget> search = window.find<QLineEdit>("search");
        QVERIFY(window.window.focusWidget() == search);
        const QList<int> columns = window.find<QSplitter>("stageAndPanel")->sizes();
        window.trigger("&Present");
        QTest::keyClick(Window::presenter(), Qt::Key_Escape);
        QTRY_VERIFY(window.window.isVisible());
        QVERIFY(search && window.window.focusWidget() == search);
        QCOMPARE(window.find<QSplitter>("stageAndPanel")->sizes(), columns);
        window.press(Qt::Key_PageDown);
        QVERIFY(window.results().game().id == nethack500);
    }

    void typingPastALimitIsRefusedAloudAndCutsNothing()
    {
        Window window;
        window.type("monster_name", QString(201, 'x'));
        QCOMPARE(window.label("monster_name_note"),
                 "That has 201 characters, and the most is 200.");
        window.type("monster_name", QString(200, 'x'));
        QCOMPARE(window.results().name.size(), 200U);

        window.trigger("&Add This View as a Slide");
        auto* notes = window.find<QPlainTextEdit>("slideNotes");
        QTest::keyClicks(notes, "Mind ");
        QApplication::clipboard()->setText(QString(2499, 'y'));
        notes->paste();
        QVERIFY(window.label("limitNote").contains("at most 2000"));
        const int steps = window.undoSteps();
        for (const char* typed : {"the ", "gap"}) {
            QTest::keyClicks(notes, typed);
            window.find<LessonEditor>()->commit();
        }
        QCOMPARE(window.document.slides().front().notes, "Mind the gap");
        QCOMPARE(window.undoSteps(), steps + 1);

        notes->insertPlainText(QString(1986, '.'));
        notes->moveCursor(QTextCursor::Left);
        QTest::keyClicks(notes, "abcd");
        window.find<LessonEditor>()->commit();
        QCOMPARE(window.document.slides().front().notes,
                 "Mind the gap" + std::string(1985, '.') + "ab.");
        QCOMPARE(notes->textCursor().position(), 1999);
    }

    void oneOfTwoEqualSlidesMovesOnlyToTheTop()
    {
        Window window;
        window.trigger("&Add This View as a Slide");
        window.click("addSlide");
        window.click("moveUp");
        QVERIFY(!window.find<QPushButton>("moveUp")->isEnabled());
    }

    void aWorksheetHasNothingOfTheAnswers()
    {
        Slide slide = exhibitOf(ExhibitId::Family)
                          .slideOf(Document(catalog()).scenario(), Document(catalog()).view());
        slide.question = "How many?";
        slide.answer = "Nine";
        const auto printed = [](const Slide& only, Handout::Answers answers) {
            static const QRegularExpression stamps(R"(/CreationDate \(.*\)|/ID \[.*\])");
            return QString::fromLatin1(Handout::pdfOf("Lesson", {only}, catalog(), answers))
                .remove(stamps);
        };
        std::array others{slide, slide, slide};
        others[0].answer = "Twelve";
        others[1].notes = "Wait for it";
        others[2].exhibit = ExhibitId::Caps;
        for (const Slide& other : others) {
            QVERIFY(printed(other, Handout::Answers::Hidden)
                    == printed(slide, Handout::Answers::Hidden));
            QVERIFY(printed(other, Handout::Answers::Shown)
                    != printed(slide, Handout::Answers::Shown));
        }
    }

    void aNewSlideHasNoSliderThatMovesNothing()
    {
        Scenario scenario;
        const ViewState view{.page = PageId::Forecast};
        QVERIFY(exhibitOf(ExhibitId::KillsToGoal)
                    .slideOf(scenario, view)
                    .controls.has(Control::VictimLevel));
        scenario.victims.source = VictimSource::Floor;
        QVERIFY(!exhibitOf(ExhibitId::KillsToGoal)
                     .slideOf(scenario, view)
                     .controls.has(Control::VictimLevel));
    }
};

const bool addedClassroomTest = addSuite<ClassroomTest>();
#include "classroom_test.moc"
