#include "app/scenario/file_actions.h"
#include "document/games/remembered_variants.h"
#include "document/games/source_watch.h"
#include "support/answering.h"
#include "support/marsh_tree.h"
#include "support/suite.h"
#include "support/window.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

using namespace grownups;
using namespace grownups::test;

class ImportingTest : public QObject
{
    Q_OBJECT

    /// Opens a file, and gives its dialog to `use`, which must close it.
    static void openWith(Window& window, const QString& path,
                         const std::function<void(QWidget&)>& use)
    {
        QTimer timer;
        timer.callOnTimeout([&] {
            QWidget* dialog = QApplication::activeModalWidget();
            const auto* title =
                dialog != nullptr ? dialog->findChild<QLabel*>("changesTitle") : nullptr;
            if (title != nullptr && !title->text().isEmpty()) {
                timer.stop();
                use(*dialog);
                dialog->close();
            }
        });
        timer.start(5);
        window.window.files().open(path);
        window.settle();
    }
    static void pick(QWidget& dialog, const char* name, const QString& item)
    {
        auto* box = dialog.findChild<QComboBox*>(name);
        box->showPopup();
        box->view()->setCurrentIndex(
            box->model()->index(box->findText(item, Qt::MatchContains), 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
    }
    static void press(QWidget& dialog, const char* name)
    {
        QTest::keyClick(dialog.findChild<QAbstractButton*>(name), Qt::Key_Space);
    }
    static QString wordsOf(QWidget& dialog, const char* name)
    {
        return dialog.findChild<QLabel*>(name)->text();
    }
    static void openMarsh(Window& window, const MarshTree& tree)
    {
        openWith(window, tree.path(), [](QWidget& dialog) {
            pick(dialog, "sourceRules", "3.6.7");
            QCOMPARE(wordsOf(dialog, "changesTitle"), "Species: 3 added, 0 changed, 0 removed.");
            press(dialog, "replaceSpecies");
            QCOMPARE(wordsOf(dialog, "changesTitle"), "Species: 3 added, 0 changed, 381 removed.");
            press(dialog, "acceptImport");
        });
    }

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void columnsSpellingsAndTheEncodingCanBeSetRight()
    {
        Window window;
        const MarshTree folder;
        folder.write("t.csv", "Tier;Stufe;grows into\n\x8e\x71\x8c\xa2;1;litle dog\n");
        openWith(window, folder.path("t.csv"), [](QWidget& dialog) {
            const auto* accept = dialog.findChild<QPushButton*>("acceptImport");
            pick(dialog, "column1", "Name");
            QVERIFY(!accept->isEnabled());
            // On the way to the base level, it takes the names for a moment.
            pick(dialog, "column2", "Name");
            pick(dialog, "column2", "Base level");
            pick(dialog, "encoding", "Shift_JIS");
            QCOMPARE(wordsOf(dialog, "encodingSample"), "This gives: 子犬");
            QCOMPARE(accept->text(), "Import without the faulty cells");
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            dialog.findChild<QWidget*>("importFindings")->setFocus();
            QTest::keyClick(&dialog, Qt::Key_Tab);
            QCOMPARE(dialog.focusWidget()->accessibleName(), "Read “litle dog” as “little dog”");
            press(dialog, "acceptSpelling");
            QTRY_COMPARE(accept->text(), "Import");
            press(dialog, "acceptImport");
        });
        QCOMPARE(window.species(), "子犬");
        QCOMPARE(window.results().game()[window.id("子犬")].growsInto, window.id("little dog"));
        QCOMPARE(window.undoSteps(), 1);
    }

    void anAuthorEditsCAndSeesTheCapsMove()
    {
        Window window;
        const MarshTree tree;
        openMarsh(window, tree);
        window.search("marsh hound");
        window.showSpeciesTab();
        window.type("base_level", "6");
        window.click("statsSection");
        window.type("speed", "20");
        window.trigger("Copy C&hanges for the Source");
        QCOMPARE(QApplication::clipboard()->text(),
                 "src/monst.c:7: marsh hound: Base level, in LVL(…): 5 → 6\n"
                 "src/monst.c:7: marsh hound: Speed, in LVL(…): 14 → 20\n");

        QVERIFY(!window.shows("reloadSource"));
        tree.change("src/monst.c", "LVL(5,", "LVL(6,");
        tree.change("include/config.h", "8", "10");
        QTRY_VERIFY(window.shows("reloadSource")
                    && window.label("sourceNews").contains("2 changed"));
        QCOMPARE(window.results().overview->capOf(window.id("marsh pup")).last.level, 12);
        window.click("reloadSource");
        QCOMPARE(window.rows("sourceChanges"),
                 (QStringList{"marsh hound|Base level: 5 → 6; Cap: 12 → 15",
                              "marsh elder|Base level: 8 → 10; Cap: 12 → 15",
                              "marsh pup|Cap: 12 → 15"}));
        // The source has made one what-if its own, and the other stays.
        const GameEdits& edits = window.document.scenario().gameEdits();
        QVERIFY(edits.isEdited(window.id("marsh hound"), SpeciesField::Speed)
                && !edits.isEdited(window.id("marsh hound"), SpeciesField::BaseLevel));
        QCOMPARE(window.document.scenario().variants.size(), 1U);

        const io::SavedWork work = window.document.work();
        const QByteArray file = io::ScenarioFile::write(work, catalog());
        QVERIFY(io::ScenarioFile::read(file, catalog()) == work
                && !file.contains(tree.path().toUtf8()));
        window.press(QKeySequence::Undo);
        QCOMPARE(window.results().game()[window.id("marsh elder")].baseLevel, 8);
        QTRY_VERIFY(window.shows("reloadSource"));
    }

    void aWhatIfThatGoesWithItsSpeciesIsNamed()
    {
        Window window;
        const MarshTree tree;
        openMarsh(window, tree);
        QCOMPARE(window.species(), "marsh pup");
        window.showSpeciesTab();
        window.type("base_level", "3");
        QVERIFY(window.window.files().saveTo(tree.path("saved.grownups")));
        tree.change("src/monst.c", "marsh pup", "marsh cub");
        window.trigger("Re&load the Source");
        QVERIFY(window.label("sourceNews").contains("Undo brings them back: marsh pup."));
        QVERIFY(window.window.isWindowModified());
    }

    void theCheckFollowsTheFiles()
    {
        Window window;
        const MarshTree tree;
        openMarsh(window, tree);
        window.chooseTab("pageTabs", "Tables");
        window.chooseTab("tablesTabs", "Check");
        QCOMPARE(window.rows("findings"), QStringList());
        tree.change("src/mondata.c", "    { NON_PM", "{ PM_MARSH_PUP, PM_MARSH_ELDER },\n{ NON_PM");
        QTRY_VERIFY(
            window.rows("findings").value(0).startsWith("src/mondata.c:4|marsh pup|Two pairs"));

        tree.change("src/mondata.c", "PM_MARSH_PUP, PM_MARSH_ELDER", "PM_MARSH_ELDER, PM_NOBODY");
        QTRY_VERIFY(window.shows("sourceNews") && window.label("sourceNews").contains("1 error"));
        QVERIFY(!window.shows("reloadSource"));

        const QByteArray pairs = io::SafeFile::read(tree.path("src/mondata.c"));
        QFile::remove(tree.path("src/mondata.c"));
        QTRY_VERIFY(window.shows("reloadSource"));
        tree.write("src/mondata.c", pairs);
        QTRY_VERIFY(!window.shows("sourceNews"));

        const QByteArray table = io::SafeFile::read(tree.path("src/monst.c"));
        QFile::remove(tree.path("src/monst.c"));
        QTRY_VERIFY(window.shows("sourceNews")
                    && window.label("sourceNews").contains("no monster table"));
        tree.write("src/monst.c", table);
        QTRY_VERIFY(!window.shows("sourceNews"));
    }

    void aSourceStandsAmongTheGamesLater()
    {
        const MarshTree tree;
        {
            Window first;
            openMarsh(first, tree);
        }
        tree.change("include/config.h", "8", "9");
        Window window;
        window.choose("game", "Marsh");
        QCOMPARE(window.results().game()[window.id("marsh elder")].baseLevel, 9);
        QCOMPARE(window.results().game().bestiary.size(), 3U);
    }

    void everyPageWorksWithThreeSpecies()
    {
        Window window;
        const MarshTree tree;
        openMarsh(window, tree);
        window.search("marsh pup");
        window.trigger("Play It &Ten Times");
        int tabs = 0;
        window.visitEveryTab([&] {
            window.document.requireValues();
            tabs += window.window.grab().isNull() ? 0 : 1;
        });
        QVERIFY(tabs > 20);
    }
};

const bool addedImportingTest = addSuite<ImportingTest>();
#include "importing_test.moc"
