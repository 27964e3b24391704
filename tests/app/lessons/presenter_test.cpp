#include "document/gremlins/gremlin_values.h"
#include "document/growth/growth_values.h"
#include "models/lessons/slide_fields.h"
#include "support/lessons.h"
#include "support/painted_words.h"
#include "support/suite.h"
#include "support/window.h"
#include "text/translations.h"
#include "views/lessons/presenting/teacher_screen.h"
#include "views/lessons/slide/scaled_exhibit.h"
#include "views/lessons/slide/slide_view.h"
#include "views/theme/motion.h"
#include "views/widgets/layouts.h"

#include <QAbstractSpinBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSlider>

using namespace grownups;
using namespace grownups::test;

namespace {

/// A lesson on a screen of a given size, worked by its keys.
struct Room {
    explicit Room(const Lesson& lesson, int first = 0, QSize size = {1280, 720})
        : presenter(lesson, first, catalog())
    {
        screen().showNormal();
        screen().resize(size);
        settle();
    }

    ClassScreen& screen() const { return presenter.classScreen(); }
    LiveSlide& live() { return *presenter.presentation().live(); }
    Document& document() { return live().document(); }
    int place() { return presenter.presentation().place(); }
    QWidget* picture() const { return screen().slide().picture()->view().widget; }

    void settle()
    {
        finishWork(document());
        finishLayouts();
    }

    void press(Qt::Key key, int times = 1)
    {
        for (int time = 0; time < times; ++time) {
            QTest::keyClick(screen().focusWidget() != nullptr ? screen().focusWidget() : &screen(),
                            key);
            settle();
        }
    }

    Presenter presenter;
};

QString wordsOn(const QWidget& widget)
{
    QStringList words;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            words << label->text();
        }
    }
    return words.join('\n');
}

} // namespace

class PresenterTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { setMotion(Motion::Off); }

    void cleanup()
    {
        text::installTranslations();
        QSettings().clear();
    }

    void everyLessonPlaysToItsEndAndFitsItsScreen_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<QSize>("size");
        QTest::newRow("en") << Language::English << QSize(1280, 720);
        QTest::newRow("de") << Language::German << QSize(1024, 768);
        QTest::newRow("ja") << Language::Japanese << QSize(1280, 720);
    }

    void everyLessonPlaysToItsEndAndFitsItsScreen()
    {
        QFETCH(Language, language);
        QFETCH(QSize, size);
        text::installTranslations(language);
        QCOMPARE(io::BuiltInLessons::keys().size(),
                 QDir(GROWNUPS_SOURCE_DIR "/resources/lessons").entryList(QDir::Files).size());
        QStringList faults;
        for (const QString& key : io::BuiltInLessons::keys()) {
            const Lesson lesson = builtInLesson(key);
            Room room(lesson, 0, size);
            for (int place = 0; const Slide& slide : lesson.slides) {
                QCOMPARE(room.place(), place++);
                // With the stored luck in place of a new one, so that the test is the same each
                // time.
                room.live().restart();
                room.settle();
                QCOMPARE(room.screen().findChild<QLabel*>("shownAnswer")->isVisible(), false);
                room.press(Qt::Key_PageDown, int(slide.presses.size()) + (slide.asks() ? 1 : 0));
                QCOMPARE(room.screen().findChild<QLabel*>("shownAnswer")->isVisible(),
                         slide.asks());
                QVERIFY(room.screen().findChild<QLabel*>("shownCaption")->fontInfo().pixelSize()
                            * 28
                        >= size.height());
                QStringList found = faultyLabelsIn(room.screen()) + unnamedIn(room.screen());
                if (room.screen().findChild<QScrollArea*>()->verticalScrollBar()->maximum() > 0) {
                    found << "it scrolls";
                }
                for (const QString& fault : found) {
                    faults << QString("%1 %2: %3").arg(key).arg(place).arg(fault);
                }
                room.press(Qt::Key_PageDown);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void aQuestionKeepsItsPictureWithoutTheAnswer()
    {
        Room room(builtInLesson("one-kill"), 3);
        QVERIFY(wordsPaintedBy(*room.picture()).contains("14"));
        QVERIFY(
            !wordsPaintedBy(*room.picture()).join(' ').contains(QRegularExpression("4 in 6|66.7")));
        room.press(Qt::Key_PageDown, 4);
        QVERIFY(wordsPaintedBy(*room.picture()).contains("From 14 HP, 30 tries"));
        room.press(Qt::Key_PageDown);
        QVERIFY(wordsPaintedBy(*room.picture()).contains("4 in 6"));
        QVERIFY(wordsOn(room.screen())
                    .contains("4 of the 6 sides take it past 16, so the chance is 2/3."));
        room.press(Qt::Key_PageUp);
        QVERIFY(room.place() == 3 && !wordsOn(room.screen()).contains("2/3"));
    }

    void aSliderStaysWithinTheSlidesLimits()
    {
        Room room(builtInLesson("one-kill"), 3);
        QTest::keyClick(room.screen().findChild<QSlider*>("max_hp"), Qt::Key_End);
        QCOMPARE(room.document().results().monster().maxHp, 16);
        auto* box = room.screen().findChild<QAbstractSpinBox*>("max_hp");
        box->setFocus();
        box->selectAll();
        QTest::keyClicks(box, "40\r");
        QCOMPARE(room.document().results().monster().maxHp, 16);
    }

    void anExperimentIsKeptAndResetBringsNewLuck()
    {
        Room room(builtInLesson("one-kill"), 3);
        const auto faces = [&document = room.document()] {
            std::vector<int> totals;
            for (const TryTally::Try& each : document.growth().tries.current()->tries) {
                totals.push_back(each.total);
            }
            return totals;
        };
        room.press(Qt::Key_PageDown, 4);
        const std::vector<int> first = faces();
        room.press(Qt::Key_PageUp);
        QCOMPARE(room.place(), 2);
        room.presenter.presentation().goTo(3);
        QCOMPARE(faces(), first);
        QCOMPARE(room.presenter.presentation().nextStep(), Presentation::Step::Reveal);
        room.press(Qt::Key_R);
        QVERIFY(faces().empty());
        room.press(Qt::Key_PageDown, 4);
        QVERIFY(faces().size() == 30 && faces() != first);
    }

    void resetBringsNewLuckForGremlinsAndBesideAHistory()
    {
        Lesson lesson = builtInLesson("gremlins");
        for (const bool hasHistory : {false, true}) {
            if (hasHistory) {
                Document played(catalog());
                played.replace({lesson.slides[5].scenario, lesson.slides[5].view});
                played.edit({}, [](ScenarioEditor& editor) {
                    editor.playNext(eventKind<event::Kill>, Repeat::TenTimes);
                });
                lesson.slides.edit(5).scenario = played.scenario();
                lesson.slides.edit(5).view = played.view();
            }
            Room room(lesson, 5);
            const Monster before = room.document().results().monster();
            std::set<std::vector<int>> curves;
            for (int reset = 0; reset < 6; ++reset) {
                room.press(Qt::Key_R);
                curves.insert(room.document().gremlins().run.current()->run.populations());
                QVERIFY(room.document().results().monster() == before);
            }
            QVERIFY(curves.size() >= 4);
        }
    }

    void theClassesOwnDiceAreTallied()
    {
        Room room(builtInLesson("one-kill"), 4);
        room.press(Qt::Key_7);
        room.press(Qt::Key_2);
        room.screen().findChild<QPushButton*>("realDice")->click();
        auto* dialog = room.screen().findChild<QDialog*>();
        auto* rolls = dialog->findChild<QLineEdit*>();
        QTest::keyClicks(rolls, "6:4 1 7\r");
        QVERIFY(dialog->isVisible() && wordsOn(*dialog).contains("“7” is not on this die"));
        QTest::keyClicks(rolls, "\b2\r");
        const Distribution totals = room.document().growth().tries.current()->totals();
        QVERIFY(totals.oddsOf(6) == 4 && totals.oddsOf(2) == 2 && totals.total() == 7);
        QVERIFY(wordsOn(room.screen()).contains("In 7 rolls we expect each side 1.17 times"));
    }

    void aSecondScreenHasTheNotesAndLosingItLosesNothing()
    {
        Room room(builtInLesson("one-kill"), 3);
        QScreen* screen = QGuiApplication::primaryScreen();
        room.presenter.useScreens({screen, screen});
        room.press(Qt::Key_PageDown, 2);
        room.press(Qt::Key_N);
        const TeacherScreen& teacher = *room.presenter.teacherScreen();
        for (const char* secret : {"so the chance is 2/3", "Collect guesses", "0 of 30 min"}) {
            QVERIFY2(wordsOn(teacher).contains(secret) && !wordsOn(room.screen()).contains(secret),
                     secret);
        }
        QTRY_VERIFY(!teacher.findChild<QLabel*>("nextSlide")->pixmap().isNull());
        QCOMPARE(unnamedIn(teacher), QStringList());
        teacher.findChild<QPushButton*>("rollTen")->click();

        room.presenter.useScreens({screen});
        QVERIFY(room.presenter.teacherScreen() == nullptr && room.screen().isVisible());
        QVERIFY(room.place() == 3 && room.document().scenario().tries.faces->size() == 12);
        QVERIFY(!wordsOn(room.screen()).contains("Collect guesses"));
        room.press(Qt::Key_N);
        QVERIFY(wordsOn(room.screen()).contains("Collect guesses"));
    }

    void onlyASwapOfTwoScreensIsRemembered()
    {
        Room room(builtInLesson("size"));
        room.press(Qt::Key_S);
        QCOMPARE(QSettings().allKeys().filter("presenting"), QStringList());
        QScreen* screen = QGuiApplication::primaryScreen();
        room.presenter.useScreens({screen, screen});
        room.press(Qt::Key_S);
        QCOMPARE(QSettings().allKeys().filter("presenting"), QStringList("presenting/classScreen"));
    }

    void realRollsOutlastAKeyForAnotherDie()
    {
        Room room(builtInLesson("one-kill"), 3);
        room.press(Qt::Key_6, 3);
        SlideFields::setNumber(Control::Sides, 8, room.document());
        room.press(Qt::Key_8);
        SlideFields::setNumber(Control::Sides, 6, room.document());
        QCOMPARE(room.document().growth().tries.current()->entered(), 3);
    }

    void leavingAsksBeforeRealRollsAreLost()
    {
        Room room(builtInLesson("one-kill"), 3);
        room.press(Qt::Key_6);
        room.presenter.presentation().goTo(0);
        room.press(Qt::Key_Escape);
        QVERIFY(room.screen().isVisible());
        room.screen().findChild<QMessageBox*>()->button(QMessageBox::Yes)->click();
        QVERIFY(!room.screen().isVisible());
    }

    void aLessonThatWasJustLeftGoesOn()
    {
        Window app;
        app.press(Qt::CTRL | Qt::Key_7);
        app.click("present-one-kill");
        const auto leaveAndReturn = [&app](const std::function<void()>& between) {
            QTest::keyClick(&app.presenter()->classScreen(), Qt::Key_Escape);
            app.settle();
            between();
            app.trigger("&Present");
        };
        app.presenter()->presentation().goTo(5);
        leaveAndReturn([] {});
        QCOMPARE(app.presenter()->presentation().place(), 5);
        leaveAndReturn([&app] { app.press(Qt::CTRL | Qt::Key_1); });
        QCOMPARE(app.presenter()->presentation().slideCount(), 1);
    }

    void aWalkEndsAtItsAbsorbingState()
    {
        Room room(builtInLesson("markov-chain"), 2);
        room.screen().findChild<QPushButton*>("rollTen")->click();
        room.press(Qt::Key_2);
        QCOMPARE(room.document().results().monster().maxHp, 17);
        QVERIFY(!room.screen().findChild<QPushButton*>("rollDie")->isEnabled());
    }

    void aSlideWithoutAnExperimentKeepsItsLuck()
    {
        Slide slide = builtInLesson("how-long").slides[3];
        slide.controls = {};
        slide.view.colonyTurn = 0;
        QVERIFY(Room({{slide}}).document().scenario() == slide.scenario);
    }

    void aClickerScrollsThroughWhatDoesNotFit()
    {
        Room room(storedLesson("files/scenario/wordy-lesson.grownups"), 2);
        const int usual = room.screen().findChild<QLabel*>("shownCaption")->fontInfo().pixelSize();
        room.press(Qt::Key_Plus, 9);
        QCOMPARE(room.screen().findChild<QLabel*>("shownCaption")->fontInfo().pixelSize(),
                 2 * usual);
        QHash<QString, QRegion> seen;
        for (int press = 0; press < 100; ++press) {
            for (const char* name : {"shownCaption", "shownQuestion", "shownAnswer"}) {
                seen[name] += room.screen().findChild<QLabel*>(name)->visibleRegion();
            }
            room.press(Qt::Key_PageDown);
        }
        for (const QString& name : seen.keys()) {
            const auto* label = room.screen().findChild<QLabel*>(name);
            QVERIFY(label->height() >= label->heightForWidth(label->width()));
            const QRect read = seen[name].boundingRect();
            QVERIFY2(seen[name].rectCount() <= 3 && read.top() == 0
                         && read.bottom() >= label->height() - 1,
                     qPrintable(name));
        }
    }

    void theReleasesLessonsArePresentedWhole()
    {
        for (const char* path :
             {"releases/0.1.0/lesson.grownups", "files/scenario/version-1-lesson.grownups"}) {
            const Lesson lesson = storedLesson(path);
            Room room(lesson);
            for (int place = 0; const Slide& slide : lesson.slides) {
                room.presenter.presentation().goTo(place++);
                room.settle();
                QCOMPARE(room.screen().slide().picture() == nullptr, slide.asks());
                room.live().setRevealed(true);
                room.settle();
                QVERIFY(room.picture()->isVisible());
                QCOMPARE(unnamedIn(room.screen()), QStringList());
            }
        }
    }

    void everyExhibitCanBeASlideWithAllItsControls()
    {
        const Document document(catalog());
        Lesson lesson;
        for (const Exhibit& exhibit : allExhibits()) {
            Slide slide = exhibit.slideOf(document.scenario(), document.view());
            for (const Control control : allOf<Control>()) {
                slide.controls.set(control, exhibit.suits(control));
            }
            lesson.slides.push_back(slide);
        }
        Room room(lesson, 0, {1024, 768});
        for (int place = 0; const Slide& slide : lesson.slides) {
            room.presenter.presentation().goTo(place++);
            room.press(Qt::Key_D);
            QCOMPARE(unnamedIn(room.screen()) + unnamedIn(*room.picture()), QStringList());
            if (slide.exhibit == ExhibitId::Population) {
                QCOMPARE(room.document().view().colonyTurn, 7);
                QTest::keyClick(room.screen().findChild<QSlider*>("slideTurn"), Qt::Key_End);
                QCOMPARE(room.document().view().colonyTurn, 25);
            }
        }
        room.press(Qt::Key_B);
        QVERIFY(room.screen().isBlank());
        room.press(Qt::Key_Escape);
        QVERIFY(!room.screen().isVisible());
    }
};

const bool addedPresenterTest = addSuite<PresenterTest>();
#include "presenter_test.moc"
