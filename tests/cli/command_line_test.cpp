#include "support/command_line.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/fill.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace grownups;
using namespace grownups::test;

class CommandLineTest : public QObject
{
    Q_OBJECT

    static QJsonDocument parse(const char* text) { return QJsonDocument::fromJson(text); }

    static QJsonObject rowOf(const QJsonDocument& table, const QString& species)
    {
        for (const auto& row : table.array()) {
            if (row.toObject()["species"] == species) {
                return row.toObject();
            }
        }
        return {};
    }

private Q_SLOTS:
    void showFillsInWhatIsTypical()
    {
        const auto state = [](const QString& line) {
            const QJsonDocument card = json("show " + line);
            return text::fill("%1 %2 %3 %4/%5", card["species"].toString(), card["sex"].toString(),
                              card["level"].toInt(), card["hp"].toInt(), card["max_hp"].toInt());
        };
        QCOMPARE(state("\"little dog\" --level 2 --max-hp 9"), "little dog male 2 9/9");
        QCOMPARE(state("little dog --level 3"), "little dog male 3 12/12");
        QCOMPARE(state("dog --hp 3"), "dog male 4 3/16");
        QCOMPARE(state("dog --hp 30"), "dog male 4 30/30");
        QCOMPARE(state("jackal"), "jackal male 0 2/2");
        QCOMPARE(state("killer bee"), "killer bee female 1 4/4");
        QCOMPARE(state("gnome lady"), "gnome leader female 3 12/12");
        QCOMPARE(state("gnome lady --sex MALE"), "gnome leader male 3 12/12");
        QCOMPARE(state("Demogorgon"), "Demogorgon male 50 200/200");
    }

    void tablesKeepTheHeadingsOfTheFirstRelease()
    {
        QVERIFY(run("table caps --format markdown")
                    .output.startsWith("| Species | Base | Grows up at | Final form | Cap | Max HP "
                                       "| Mean kills | Form by wraiths | Wraith limit | Eats them "
                                       "| Form by potions | Potion limit | Drinks them |"));
        const QString edited = "diff 5.0.0 5.0.0 --bestiary " GROWNUPS_SOURCE_DIR
                               "/docs/examples/otters.csv --format ";
        QCOMPARE(run(edited + "csv").output.section('\n', 0, 0).count(','), 4);
        QVERIFY(run(edited + "json").output.contains("\"from\""));
    }

    void showGivesChainAndLimits()
    {
        const QJsonDocument card = json("--game 3.6.7 show pony");
        QCOMPARE(card["chain"].toArray().size(), 2);
        QCOMPARE(card["stats"]["base_level"], 3);
        QCOMPARE(card["limits"]["natural"]["form"], "warhorse");
        QCOMPARE(card["limits"]["natural"]["max_hp"], 80);
        QCOMPARE(card["limits"]["wraith"]["level"], 22);
        QCOMPARE(card["limits"]["wraith"]["allowed"], false);
        QVERIFY(
            run("show little dog").output.contains("9, one and a half times its base level of 6"));
    }

    void stepListsOutcomes()
    {
        QCOMPARE(json("step dog --level 4 --max-hp 31 --kill 2"),
                 parse(R"({"notes": [], "outcomes": [
            {"species": "dog", "sex": "male", "level": 4, "hp": 31, "max_hp": 32, "dead": false, "odds": "1/3", "probability": 0.3333333333333333},
            {"species": "dog", "sex": "male", "level": 5, "hp": 31, "max_hp": 33, "dead": false, "odds": "1/3", "probability": 0.3333333333333333},
            {"species": "dog", "sex": "male", "level": 5, "hp": 32, "max_hp": 33, "dead": false, "odds": "1/3", "probability": 0.3333333333333333}]})"));
        QCOMPARE(json("step dog --kill \"little dog\""), json("step dog --kill 2"));
        QVERIFY(run("step dog --level 4 --max-hp 31 --kill 2")
                    .output.contains("Level 5 with chance 2/3."));
    }

    void allDeathsAreOneOutcome()
    {
        QCOMPARE(
            json("step kitten --level 3 --potion --genocided housecat --genocided dog")["outcomes"]
                .toArray(),
            parse(R"([
            {"species": "housecat", "sex": null, "level": null, "hp": null, "max_hp": null, "dead": true, "odds": "1", "probability": 1}])")
                .array());
    }

    void whatTheGameForbidsIsAnsweredWithANote()
    {
        const QJsonDocument potion = json("step dog --potion");
        QCOMPARE(potion["outcomes"].toArray().size(), 8);
        QCOMPARE(potion["notes"].toArray().size(), 1);
        QCOMPARE(json("step large dog --level 21 --wraith")["outcomes"].toArray().size(), 1);
        QCOMPARE(
            json("step large dog --level 21 --wraith --no-pet-limit")["outcomes"].toArray().size(),
            8);
        QCOMPARE(json("step killer bee --jelly")["outcomes"][0]["species"], "queen bee");
    }

    void spawn()
    {
        QCOMPARE(
            json("spawn \"gray dragon\" --depth 15 --hero-level 5"),
            parse(
                R"({"level": {"min": 15, "max": 15, "mean": 15}, "max_hp": {"min": 75, "max": 120, "mean": 97.5}, "notes": []})"));
        QVERIFY(run("spawn gray dragon --depth 15").output.contains("60 + 15d4"));
    }

    void tables()
    {
        const QJsonDocument caps = json("table caps --game hackem");
        QCOMPARE(caps.array().size(), 841);
        QCOMPARE(rowOf(caps, "Demogorgon")["natural_max_hp"], 600);
        QCOMPARE(rowOf(caps, "crocodile")["natural_level"], QJsonValue());
        QCOMPARE(rowOf(caps, "crocodile")["potion_form"], QJsonValue());
        QCOMPARE(
            rowOf(json("table chains"), "killer bee"),
            parse(
                R"({"species": "killer bee", "grows_into": "queen bee", "at_level": 9, "when": "magic"})")
                .object());
        QCOMPARE(run("table chains --game 3.4.3").output.count('\n'),
                 1 + 66 + 1); // titles, pairs, the priestess
    }

    void theSpeciesTableIsTheDataFile_data() { addGameRows(); }
    void theSpeciesTableIsTheDataFile()
    {
        const QString game = text::keyOf(currentGame());
        QFile file(GROWNUPS_SOURCE_DIR "/resources/games/" + game + "/species.tsv");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QStringList lines = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
        const QStringList keys = lines.takeFirst().split('\t');
        const QJsonArray rows = json("table species --game " + game).array();
        QCOMPARE(rows.size(), lines.size());
        for (qsizetype row = 0; row < rows.size(); ++row) {
            QStringList cells;
            for (const QString& key : keys) {
                cells << rows[row][key].toVariant().toStringList().join(' ')
                             + (rows[row][key].isDouble() ? QString::number(rows[row][key].toInt())
                                                          : "");
            }
            QStringList expected = lines[row].split('\t');
            // Traits are a set, which the product lists in an order of its own.
            for (QStringList* each : {&cells, &expected}) {
                QString& traits = (*each)[keys.indexOf("traits")];
                QStringList words = traits.split(' ');
                words.sort();
                traits = words.join(' ');
            }
            QCOMPARE(cells, expected);
        }
    }

    void badInput_data()
    {
        QTest::addColumn<QString>("cause");
        const std::vector<std::pair<const char*, const char*>> cases{
            {"", "Give a command"},
            {"grow dog", "\"grow\" is not a command"},
            {"show", "Name a monster"},
            {"show litle dog", "Did you mean \"little dog\""},
            {"show guard dog", "--game hackem"},
            {"show dog --game 3.7", "--game: \"3.7\""},
            {"show dog --format xml", "--format: \"xml\""},
            {"show dog --level 128", "--level: 128 is out of range"},
            {"show dog --level -1", "--level: -1 is out of range"},
            {"show dog --level 99999999999999999999", "out of range"},
            {"show dog --level four", "--level: \"four\" is not a whole number"},
            {"show dog --level 4.5", "not a whole number"},
            {"show dog --level", "--level"},
            {"show dog --max-hp 0", "--max-hp: 0 is out of range"},
            {"show dog --hp 10 --max-hp 9", "--hp: 10 is above the maximum of 9"},
            {"show dog --sex yes", "--sex"},
            {"show dog --genocided dgo", "--genocided"},
            {"show dog --potion", "--potion: no such option"},
            {"step dog", "exactly one event"},
            {"step dog --potion --jelly", "exactly one event"},
            {"step dog --kill 1 --kill 2", "exactly one event"},
            {"step dog --kill 128", "--kill: 128 is out of range"},
            {"step dog --kill nobody", "--kill"},
            {"step dog --potion --no-pet-limit", "only with --wraith"},
            {"spawn dog --depth 0", "--depth"},
            {"spawn dog --hero-level 31", "--hero-level"},
            {"table", "Name a table"},
            {"table sizes", "\"sizes\" is not one of"},
        };
        for (const auto& [line, cause] : cases) {
            QTest::newRow(*line == '\0' ? " " : line) << cause;
        }
    }

    void badInput()
    {
        QFETCH(const QString, cause);
        const cli::Reply reply = run(QTest::currentDataTag());
        QVERIFY(reply.status == cli::ExitStatus::BadInput);
        QCOMPARE(reply.output, QString());
        QCOMPARE(reply.error.count('\n'), 1);
        QVERIFY2(reply.error.contains(cause), qPrintable(reply.error));
    }

    void everyHelpHasAnExampleThatRuns()
    {
        // One example names a file of the user's.
        const QTemporaryDir folder;
        const QString before = QDir::currentPath();
        const auto goBack = qScopeGuard([&] { QDir::setCurrent(before); });
        QDir::setCurrent(folder.path());
        QFile::copy(GROWNUPS_SOURCE_DIR "/tests/data/files/scenario/version-1.grownups",
                    "idefix.grownups");

        for (const QString command : {"", "show", "step", "forecast", "spawn", "table", "diff",
                                      "gremlin", "run", "check"}) {
            const QString example = run(command + " --help")
                                        .output.section("Example:\n  grownups-cli ", 1)
                                        .section('\n', 0, 0);
            QVERIFY(example.startsWith(command) && !example.isEmpty());
            QVERIFY2(run(example).status == cli::ExitStatus::Answered, qPrintable(example));
        }
    }

    void theProgramKeepsItsStreamsApart()
    {
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/grownups-cli", {"--version"});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 0);
        QCOMPARE(process.readAllStandardOutput(), "grownups-cli " GROWNUPS_VERSION "\n");

        process.start(process.program(), {"show", "nobody"});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 2);
        QCOMPARE(process.readAllStandardOutput(), "");
        QVERIFY(process.readAllStandardError().contains("nobody"));
    }
};

const bool addedCommandLineTest = addSuite<CommandLineTest>();
#include "command_line_test.moc"
