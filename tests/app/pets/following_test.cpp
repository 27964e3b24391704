#include "document/forecast/forecast_values.h"
#include "document/pets/pet_actions.h"
#include "document/scenario/user_actions.h"
#include "support/answering.h"
#include "support/suite.h"
#include "support/window.h"

#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

using namespace grownups;
using namespace grownups::test;

class FollowingTest : public QObject
{
    Q_OBJECT

    static void follow(Window& window, const QString& species = "kitten",
                       const std::string& name = {})
    {
        const Game& game = window.results().game();
        PetActions(window.document)
            .follow({game.id, typical(game, species), Birthplace(), false, name});
    }

    static void seeNewts(Window& window, int count)
    {
        PetActions(window.document).seeKills(window.id("newt"), count);
    }

    static void paste(Window& window, const QString& text, const QStringList& answers = {})
    {
        QApplication::clipboard()->setText(text);
        answering(answers, [&] { window.press(QKeySequence::Paste); });
    }

    static QString history(Window& window) { return window.rows("historyList").join('|'); }

    /// What the dialog says that `work` opens. It is closed unanswered.
    static QString dialogAfter(const std::function<void()>& work)
    {
        QStringList words;
        QTimer timer;
        connect(&timer, &QTimer::timeout, [&words] {
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                for (const auto* list : dialog->findChildren<QListWidget*>()) {
                    for (int row = 0; row < list->count(); ++row) {
                        words << list->item(row)->text();
                    }
                }
                for (const auto* label : dialog->findChildren<QLabel*>()) {
                    words << label->text();
                }
                dialog->close();
            }
        });
        timer.start(5);
        work();
        return words.join('|');
    }

    static QString dialogOnPasting(Window& window, const QString& text)
    {
        QApplication::clipboard()->setText(text);
        return dialogAfter([&] { window.press(QKeySequence::Paste); });
    }

    const QString m_kill = "The kitten bites the newt.  The newt is killed!\n";

private Q_SLOTS:
    /// At depth 1 every victim has level 0 and gives 1 HP, so it takes 25 - 4.5 kills.
    void threeClicksGiveTheAnswer()
    {
        Window window;
        answering({"NetHack 3.6.7", "kitten"}, [&] { window.click("followPet"); });
        QCOMPARE(window.label("petSummary"), "Level 1, with 1 to 8 HP");
        QCOMPARE(window.document.forecasts().killsToGoal.current()->meanKills, 20.5);
        QVERIFY(window.results().game().id == nethack367 && window.undoSteps() == 1);
        QVERIFY(!window.shows("followPet") && !window.shows("playOnce") && !window.shows("seed"));
    }

    void eachSightingIsOneClickOrKey()
    {
        Window window(nethack367);
        follow(window);
        window.type("killCount", "19");
        window.press(Qt::CTRL | Qt::Key_J);
        window.click("unknownVictim");
        QVERIFY(window.label("heading").startsWith("Probably a "));
        window.click("stillSameForm");
        QCOMPARE(window.label("petSummary"), "Level 3, with 21 to 24 HP");
        QCOMPARE(window.plot("petOdds").lines.front().name, "before");
        window.click("victim0");
        window.click("grewUp");
        QCOMPARE(window.label("petSummary"), "Level 4, with 25 HP");
        window.click("wentDown");
        window.click("ateWraith");
        QCOMPARE(history(window),
                 "Eats a wraith corpse|Depth 2, hero's level 1|Grew into a housecat|Kills a jackal|"
                 "Still a kitten|Kills something|Kills something ×19|Starts as a kitten");
        QCOMPARE(window.undoSteps(), 8);
    }

    void theKillsAreCounted()
    {
        Window window(nethack367);
        follow(window);
        seeNewts(window, 4);
        window.click("wentDown");
        window.click("unknownVictim");
        QCOMPARE(window.label("killsSeen"), "5 so far");
    }

    void aPetInAnotherGameSaysSo()
    {
        Window window(dnetHack);
        follow(window);
        seeNewts(window, 9);
        const QString own = window.label("petSummary");
        QVERIFY(!window.shows("otherGame"));
        window.press(Qt::CTRL | Qt::Key_3);
        window.click("nearestGame");
        QVERIFY(window.label("otherGame").startsWith("This pet is from dNetHack"));
        QVERIFY(window.label("placeNote").contains("your pet's history"));
        window.click("backToItsGame");
        QCOMPARE(window.label("petSummary"), own);
        QVERIFY(!window.shows("otherGame"));
    }

    void theChartsShowTheSpread()
    {
        Window window(nethack367);
        follow(window);
        seeNewts(window, 6);
        const std::vector<Plot::Area>& bars = window.plot("thresholds").areas;
        QCOMPARE(bars.size(), 2U);
        QVERIFY(bars[0].lower[0].y() == 6.5 && bars[1].upper[0].y() == 14.5);
        QCOMPARE(window.plot("petOdds").table().rows.size(), 8U);
    }

    void oneEntryThatSkipsAFormLeavesItsBand()
    {
        Window window(nethack367);
        follow(window);
        seeNewts(window, 45);
        const std::vector<Plot::Band>& bands = window.plot("thresholds").bands;
        QCOMPARE(bands.size(), 3U);
        QVERIFY(bands[1].name == "housecat" && bands[1].from == 3.5 && bands[1].to == 5.5);
    }

    void aTypedReadingCountsOnlyOnceConfirmed()
    {
        Window window(nethack367);
        follow(window);
        QMenu* menu = window.find<QToolButton>("moreSightings")->menu();
        Q_EMIT menu->aboutToShow();
        answering({"Cancel"}, [&] { menu->actions().back()->trigger(); });
        QCOMPARE(window.results().row, 0U);
        answering({"OK"}, [&] { menu->actions().back()->trigger(); });
        QVERIFY(window.results().row == 1 && window.results().states().isCertain());
    }

    void aLineWithAFalseNameIsShownFirst()
    {
        Window window(nethack367);
        follow(window);
        QVERIFY(
            dialogOnPasting(window, "Status of the balrog (neutral): Level 2 HP 9(9) AC 6, tame.")
                .contains("false name"));
        QCOMPARE(window.results().row, 0U);
    }

    void anEntryIsCorrectedAndTheRestFollows()
    {
        Window window(nethack367);
        follow(window);
        seeNewts(window, 30);
        window.click("stillSameForm");
        QVERIFY(window.label("misfit").contains("Entry 2, “Still a kitten”"));
        UserActions(window.document).selectRow(1);
        window.click("correct");
        window.type("entry_count", "23");
        window.click("entryDone");
        QVERIFY(!window.shows("misfit"));
        UserActions(window.document).selectRow(2);
        QCOMPARE(window.label("petSummary"), "Level 3, with 24 HP");

        window.document.undoStack().undo();
        window.click("dropMisfit");
        QCOMPARE(history(window), "Kills a newt ×30|Starts as a kitten");
    }

    void aWhatIfLeavesTheRecordAlone()
    {
        Window window(nethack367);
        follow(window, "kitten", "Tom");
        seeNewts(window, 6);
        const RosterMonster record = window.document.scenario().roster[0];
        window.click("tryFromHere");
        window.click("playTen");
        QVERIFY(window.results().name == "Tom (what if)" && window.results().timeline.size() == 11);
        QVERIFY(window.document.scenario().roster[0] == record);
    }

    void aPasteIsShownFirstAndIsOneStep()
    {
        Window window(nethack367);
        follow(window);
        const QString text =
            m_kill + m_kill + "The kitten eats a wraith corpse.\nDlvl:3 HP:5(5) Xp:2";
        QVERIFY(dialogOnPasting(window, text)
                    .startsWith("Depth 3, hero's level 2|Kills a newt ×2|Eats a wraith corpse"));
        QCOMPARE(window.undoSteps(), 1);
        paste(window, text, {"Add"});
        QVERIFY(window.undoSteps() == 2 && window.results().row == 3);
        QVERIFY(dialogOnPasting(window, text).contains("nothing new"));
        paste(window, text, {"pasted before", "Add"});
        QCOMPARE(window.results().row, 5U);
    }

    void enterAddsWhatWasUnderstood()
    {
        Window window(nethack367);
        follow(window);
        QApplication::clipboard()->setText(m_kill);
        QTimer timer;
        connect(&timer, &QTimer::timeout, [] {
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                QTest::keyClick(dialog, Qt::Key_Return);
            }
        });
        timer.start(5);
        window.press(QKeySequence::Paste);
        QCOMPARE(window.results().row, 1U);
    }

    void whatWasPastedIsRememberedInTheFile()
    {
        Window window(nethack367);
        follow(window);
        paste(window, m_kill, {"Add"});
        Window later;
        later.document.replace(io::ScenarioFile::read(
            io::ScenarioFile::write(window.document.work(), catalog()), catalog()));
        paste(later, m_kill + "The kitten bites the fox.  The fox is killed!", {"Add"});
        QCOMPARE(history(later), "Kills a fox|Kills a newt|Starts as a kitten");
    }

    void uselessOrHugeTextChangesNothing()
    {
        Window window(nethack367);
        follow(window);
        const Scenario before = window.document.scenario();
        QVERIFY(dialogOnPasting(window, "You kill the newt!").contains("nothing to learn"));
        QVERIFY(dialogOnPasting(window, m_kill.repeated(30'000)).contains("more than 1 MB"));
        QVERIFY(window.document.scenario() == before);
    }

    void aSecondReadingNarrowsTheSamePet()
    {
        Window window(nethack367);
        paste(window, "Status of Idefix (neutral):  Level 2  HP 9(12)  AC 6, tame.",
              {"little dog"});
        seeNewts(window, 1);
        paste(window, "Status of Idefix (neutral):  Level 2  HP 9(15)  AC 6, tame.");
        QCOMPARE(window.results().roster.size(), 1U);
        QCOMPARE(window.label("petSummary"), "Level 2, with 9 of 15 HP");
        QVERIFY(window.label("notice").contains("2 kills out of sight"));
    }

    void theUserIsAskedOnlyWhenSeveralFit()
    {
        const QString line = "Status of the kitten (neutral):  Level 1  HP 3(3)  AC 6, tame.";
        Window window(nethack367);
        follow(window);
        follow(window, "pony");
        follow(window, "kitten", "Tom");
        paste(window, line);
        QVERIFY(window.results().monsterId == window.results().roster[0].id);
        follow(window);
        paste(window, line, {"1–8 HP"});
        QVERIFY(window.results().monsterId == window.results().roster[3].id);
        paste(window, QString(line).replace("the kitten", "Tom"));
        QCOMPARE(window.results().name, "Tom");
    }

    void onePasteServesTwoPets()
    {
        Window window(nethack367);
        follow(window);
        follow(window, "pony");
        paste(window, m_kill + "The pony kicks the fox.  The fox is killed!", {"Add"});
        for (const RosterLine& line : window.results().roster) {
            QCOMPARE(line.timeline.size(), 2U);
        }
        QCOMPARE(window.undoSteps(), 3);
    }

    void messagesCanStartAPet()
    {
        Window window;
        paste(window, m_kill, {"NetHack 3.4.3", "kitten", "Add"});
        QCOMPARE(history(window), "Kills a newt|Starts as a kitten");
        QVERIFY(window.results().game().id == nethack343 && window.undoSteps() == 1);
    }

    void aWildMonstersLineIsPlayed()
    {
        Window window(nethack367);
        follow(window, "gnome");
        paste(window, "Status of the gnome (neutral):  Level 1  HP 3(3)  AC 10, peaceful.");
        QVERIFY(window.results().pet() == nullptr
                && window.results().roster[0].timeline.size() == 1);
        QVERIFY(dialogOnPasting(window, "Status of the red dragon (neutral): Level 1 HP 3(3) AC 6.")
                    .contains("does not fit a red dragon"));
    }

    void aWhatIfOnTheRulesReachesTheOdds()
    {
        Window window(nethack367);
        follow(window);
        seeNewts(window, 12);
        UserActions(window.document).setBaseLevel(window.id("housecat"), 3);
        QCOMPARE(window.results().states().chanceOfForm(window.id("housecat")), 0.5);
    }

    void theCompactWindowStaysOnTopAndTakesSightings()
    {
        Window window(nethack367);
        follow(window);
        seeNewts(window, 1);
        UserActions(window.document).selectRow(0);
        window.click("showCompact");
        const QWidgetList all = QApplication::topLevelWidgets();
        QWidget* compact = *std::ranges::find(all, QString("compactWindow"), &QWidget::objectName);
        QVERIFY(compact->isVisible() && compact->windowFlags().testFlag(Qt::WindowStaysOnTopHint));
        window.window.hide();
        QTest::mouseClick(compact->findChild<QWidget*>("unknownVictim"), Qt::LeftButton);
        QTRY_COMPARE(compact->findChild<QLabel*>("lastEntry")->text(), "Entry 2: Kills something");
        window.window.selectedText = [] {
            return "Status of the kitten (neutral):  Level 1  HP 3(3)  AC 6, tame.";
        };
        QTest::mouseClick(compact->windowHandle(), Qt::MiddleButton, {}, {20, 20});
        QTRY_COMPARE(compact->findChild<QLabel*>("petSummary")->text(), "Level 1, with 3 HP");
    }
};

const bool addedFollowingTest = addSuite<FollowingTest>();
#include "following_test.moc"
