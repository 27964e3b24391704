#include "app/launch.h"
#include "app/scenario/file_actions.h"
#include "document/scenario/user_actions.h"
#include "io/input_error.h"
#include "io/safe_file.h"
#include "io/scenario/share_code.h"
#include "io/species/bestiary_file.h"
#include "support/answering.h"
#include "support/random_use.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/export/page_pictures.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QMimeData>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace grownups;
using namespace grownups::test;

class FilesTest : public QObject
{
    Q_OBJECT

    static QString recoveryFolder()
    {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void whateverAUserMakesComesBackFromAFileAndACode()
    {
        Document document(catalog());
        Random random(12);
        for (int step = 0; step < 400; ++step) {
            useAtRandom(document, random);
            if (step % 10 == 0) {
                QVERIFY(io::ScenarioFile::read(io::ScenarioFile::write(document.work(), catalog()),
                                               catalog())
                        == document.work());
                QVERIFY(
                    io::ShareCode::read(io::ShareCode::write(document.work(), catalog()), catalog())
                    == document.work());
            }
        }
    }

    void unsavedWorkIsMarkedAndGuarded()
    {
        Window window;
        const QString path = m_folder.filePath("dog.grownups");
        window.window.files().saveTo(path);
        window.click("playOnce");
        QVERIFY(window.window.isWindowModified());
        answering({"Cancel"}, [&] { QVERIFY(!window.window.close()); });
        answering({"Save"}, [&] { window.trigger("&New"); });
        QVERIFY(window.results().roster.empty() && !window.window.isWindowModified());
        window.window.files().open(path);
        QCOMPARE(window.results().row, 1U);
        QVERIFY(window.window.windowTitle().startsWith("dog.grownups"));

        window.click("playOnce");
        io::SafeFile::write(path, "{ broken");
        answering({"OK"}, [&] { window.window.files().open(path); });
        answering({"Cancel"}, [&] { window.trigger("&Save"); });
        QCOMPARE(io::SafeFile::read(path), "{ broken");
        QVERIFY(window.results().row == 2 && window.window.isWindowModified());

        const QString newer = m_folder.filePath("newer.grownups");
        io::SafeFile::write(newer, R"({"format": "grownups", "format_version": 9})");
        QVERIFY(window.window.files().file().objectionToSaving(newer).contains("newer version"));
    }

    void aStatusLineIsPastedEvenIntoTheSearchBox()
    {
        Window window;
        QApplication::clipboard()->setText(
            "Status of Idefix (neutral):  Level 2  HP 9(12)  AC 6, tame.");
        answering({"Switch to NetHack 3.6.7", "little dog"},
                  [&] { window.press(QKeySequence::Paste); });
        QCOMPARE(window.label("heading"), "Idefix, a little dog");
        QVERIFY(window.results().game().id == nethack367 && window.monster().maxHp == 12
                && window.undoSteps() == 1);

        window.trigger("&Copy as a Code");
        Window friends;
        friends.press(QKeySequence::Paste);
        QVERIFY(friends.document.work() == window.document.work());
        answering({"Discard"}, [&] { friends.trigger("&New"); });
        QVERIFY(!friends.window.isWindowModified());
    }

    void aDroppedBestiaryImportsWithoutItsFaultyCell()
    {
        Window window;
        const QString path = m_folder.filePath("mine.csv");
        io::SafeFile::write(path, "name;base level;grows into\nbaby blob;1;blobb\nblob;5;\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        answering({"without the faulty"}, [&] {
            QDragEnterEvent enter({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent drop({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(window.window.windowHandle(), &enter);
            QApplication::sendEvent(window.window.windowHandle(), &drop);
            QTRY_COMPARE(window.undoSteps(), 1);
        });
        QCOMPARE(window.rows("faultyCells"),
                 QStringList("baby blob|2|grows_into: There is no species called \"blobb\". Did "
                             "you mean \"blob\"?"));
        window.search("pony");
        window.clickRow("faultyCells", 0);
        QCOMPARE(window.species(), "baby blob");
        QCOMPARE(window.undoSteps(), 1);
        window.chooseTab("pageTabs", "Tables");
        window.chooseTab("tablesTabs", "Check");
        QCOMPARE(window.rows("findings").front(),
                 "your edits|baby blob|It has no next form, although blob exists.");
        QVERIFY(!window.shows("roster"));
        window.clickRow("findings", 0);
        window.pickSpecies("grows_into", "blob");
        QVERIFY(window.label("checkSummary").startsWith("No warnings"));
        QVERIFY(!window.shows("faultyCells") && !window.shows("pairWarning"));

        window.type("base_level", "5");
        QVERIFY(window.label("pairWarning")
                    .startsWith("Baby blob: Its next form, blob, has base level 5"));
        const QByteArrayList own = io::BestiaryFile::write(window.results().game(), u',',
                                                           &window.document.scenario().gameEdits())
                                       .trimmed()
                                       .split('\n');
        QCOMPARE(own.size(), 3);
        QVERIFY(own[1].startsWith("baby blob,") && own[2].startsWith("blob,"));
    }

    /// Run only as the child of the next test, which kills it.
    void editUntilKilled()
    {
        if (qEnvironmentVariableIsEmpty("GROWNUPS_TEST_CHILD")) {
            QSKIP("Part of the test of recovery");
        }
        Window window;
        UserActions(window.document).setSeed(qEnvironmentVariableIntValue("GROWNUPS_TEST_CHILD"));
        QTest::qWait(120'000);
    }

    void twoWindowsKilledWhileEditingAreBothRecovered()
    {
        std::array<QProcess, 2> children;
        for (int child = 0; child < 2; ++child) {
            children.at(child).setEnvironment(QProcess::systemEnvironment()
                                              << QString("GROWNUPS_TEST_CHILD=%1").arg(child + 41));
            children.at(child).start(QCoreApplication::applicationFilePath(),
                                     {"FilesTest", "editUntilKilled"});
        }

        QTRY_COMPARE_WITH_TIMEOUT(QDir(recoveryFolder()).entryList({"*.grownups"}).size(), 2,
                                  100'000);
        QVERIFY(Autosave::leftovers().empty());
        for (QProcess& child : children) {
            child.kill();
            child.waitForFinished();
        }
        {
            std::array<Window, 2> windows;
            for (Window& window : windows) {
                answering({"Recover"}, [&] { window.window.files().offerRecovery(); });
            }
            QCOMPARE(windows[0].document.scenario().seed * windows[1].document.scenario().seed,
                     41U * 42U);
            QVERIFY(windows[0].window.isWindowModified());
        }
        QVERIFY(Autosave::leftovers().empty());
    }

    void everyPictureIsVectorAndKeepsNamesAsText()
    {
        Window window;
        window.type("monster_name", "<b>&");
        QStringList keys;
        for (const char* page : {"Growth", "Gremlins"}) {
            window.chooseTab("pageTabs", page);
            for (const PagePictures::Offer& offer :
                 PagePictures::of(window.window.currentPage(), window.document)) {
                keys << offer.key;
                const QString path = m_folder.filePath(offer.key);
                offer.make().save(path + ".svg");
                offer.make().save(path + ".pdf");
                const QByteArray svg = io::SafeFile::read(path + ".svg");
                QXmlStreamReader xml(svg);
                while (!xml.atEnd()) {
                    xml.readNext();
                }
                QVERIFY(!xml.hasError() && svg.count("<text") > 3);
                const QHash<QString, QByteArray> wordsIn{{"map", "arch-lich<"},
                                                         {"graph", ">arch-lich<"},
                                                         {"thresholds", ">Level<"},
                                                         {"caps", ">21<"},
                                                         {"population", ">Turn<"}};
                QVERIFY2(svg.contains(wordsIn.value(offer.key)), qPrintable(offer.key));
                QVERIFY2(offer.key == "page" || !svg.contains("<image"), qPrintable(offer.key));
                QVERIFY(io::SafeFile::read(path + ".pdf").contains("/FontFile2"));
            }
        }
        QCOMPARE(keys, (QStringList{"page", "map", "graph", "family", "number-line", "thresholds",
                                    "caps", "page", "tree", "population"}));
    }

    void aCopyIsOfferedWhateverItsDeadLockSays()
    {
        QDir().mkpath(recoveryFolder());
        const QString copy = recoveryFolder() + "/left.grownups";
        io::SafeFile::write(copy, "{}");
        for (const char* lock : {"", "4242\ngrownups\nschool-pc-17\n"}) {
            io::SafeFile::write(copy + ".lock", lock);
            QTest::qWait(20);
            QCOMPARE(Autosave::leftovers().size(), 1U);
        }
        Autosave::discard({copy});
    }

    void onlyAnEditIsAutosavedAndNeverDuringAnExport()
    {
        const auto copies = [] { return QDir(recoveryFolder()).entryInfoList({"*.grownups"}); };
        Window exporting;
        Window window;
        exporting.click("playOnce");
        const QString picture = m_folder.filePath("page.png");
        Launch({"grownups", "--export", picture}).exportFile(exporting.window, exporting.document);
        UserActions(exporting.document).setSeed(5);
        UserActions(window.document).setSeed(6);
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, 20'000);
        const QDateTime saved = copies().front().lastModified();
        window.document.updateView([](ViewState& view) { view.graphZoom = 2; });
        QTest::qWait(2500);
        QCOMPARE(copies().size(), 1);
        QCOMPARE(copies().front().lastModified(), saved);
        QCOMPARE(DocumentFile::read(copies().front().filePath(), catalog()).work.scenario.seed, 6U);
    }

    void aFailedAutosaveIsStillToldAfterANewTheme()
    {
        QDir(recoveryFolder()).removeRecursively();
        QDir().mkpath(QFileInfo(recoveryFolder()).path());
        io::SafeFile::write(recoveryFolder(), "in the way");
        Window window;
        window.click("playOnce");
        QTRY_VERIFY_WITH_TIMEOUT(window.shows("notice"), 20'000);
        window.trigger("&Dark");
        QVERIFY(window.label("notice").startsWith("Autosave failed"));
        window.trigger("&Light");
        QFile::remove(recoveryFolder());
    }

    void aFileWithACodeOpensAsUntitledWork()
    {
        const QString path = GROWNUPS_SOURCE_DIR "/tests/data/files/code/version-1.txt";
        Window window;
        window.window.files().open(path);
        QVERIFY(window.results().name == "Idefix" && window.window.files().file().path().isEmpty());
    }

    void whatIsSelectedInATerminalCanBePasted()
    {
        Window window;
        QApplication::clipboard()->clear();
        window.window.selectedText = [] {
            return "Status of the pony (neutral, medium):  Level 3  HP 17(17)  AC 6, tame.";
        };
        QTest::mouseClick(window.window.windowHandle(), Qt::MiddleButton, {}, {600, 300});
        QTRY_COMPARE(window.species(), "pony");
        window.press(QKeySequence::Paste);
        QVERIFY(window.results().roster.size() == 1 && window.results().timeline.size() == 2);
    }
};

const bool addedFilesTest = addSuite<FilesTest>();
#include "files_test.moc"
