#include "document/scenario/document_file.h"
#include "support/hard_cases.h"
#include "support/programs.h"
#include "support/suite.h"

#include <QApplication>
#include <QImage>
#include <QLineEdit>
#include <QProcess>
#include <QTemporaryDir>

using namespace grownups;
using namespace grownups::test;

class LaunchTest : public QObject
{
    Q_OBJECT

    static Exit launch(const QStringList& arguments) { return runProgram("grownups", arguments); }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void helpNeedsNoDisplay()
    {
        const Exit exit = launch({"--help"});
        QCOMPARE(exit.status, 0);
        QVERIFY(exit.output.contains("--monster"));
    }

    void exportShowsTheMonsterAskedFor()
    {
        QCOMPARE(launch({"--export", m_folder.filePath("dog.png")}).status, 0);
        QCOMPARE(launch({"--game", "hackem", "--monster", "Baby Crocodile", "--export",
                         m_folder.filePath("croc.png")})
                     .status,
                 0);
        const QImage dog(m_folder.filePath("dog.png"));
        QVERIFY(dog.width() > 1000);
        QVERIFY(dog != QImage(m_folder.filePath("croc.png")));
    }

    void badInputIsNamed_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("named");
        const QString picture = m_folder.filePath("unwanted.png");
        QTest::newRow("game") << QStringList{"--export", picture, "--game", "rogue"} << "--game";
        QTest::newRow("monster") << QStringList{"--export", picture, "--monster", "litle dog"}
                                 << "little dog";
        QTest::newRow("option") << QStringList{"--export", picture, "--colour"} << "colour";
        QTest::newRow("format") << QStringList{"--export", m_folder.filePath("page.bmp")} << ".png";
        QTest::newRow("folder") << QStringList{"--export", m_folder.filePath("absent/page.png")}
                                << "absent/page.png";
    }
    void badInputIsNamed()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, named);
        const Exit exit = launch(arguments);
        QCOMPARE(exit.status, 2);
        QVERIFY2(exit.error.contains(named), qPrintable(exit.error));
        QVERIFY(exit.output.isEmpty() && !QFile::exists(m_folder.filePath("unwanted.png")));
    }

    void aSlowExportSaysThatItIsStillWorking()
    {
        Document slow(catalog(), hackEm);
        askTheSlowestForecast(slow);
        slow.edit({},
                  [](ScenarioEditor& editor) { editor.scenario().forecast.runs = runsRange.max; });
        slow.updateView([](ViewState& view) {
            view.page = PageId::Forecast;
            view.howLongView = HowLongView::Simulation;
        });
        const QString path = m_folder.filePath("slow.grownups");
        DocumentFile::write(path, slow.work(), catalog());
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/grownups",
                      {path, "--export", m_folder.filePath("slow.png")});
        QByteArray said;
        QTRY_VERIFY_WITH_TIMEOUT(
            said.append(process.readAllStandardError()).contains("still working out the page"),
            60'000);
        process.kill();
        process.waitForFinished();
    }
};

const bool addedLaunchTest = addSuite<LaunchTest>();
#include "launch_test.moc"
