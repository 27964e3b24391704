#include "support/command_line.h"
#include "support/games.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace grownups;
using namespace grownups::test;

class GameOptionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rulesAtTheirEndsStillAnswer()
    {
        QCOMPARE(json("forecast Demogorgon --game fiqhack --rule highest_cap=127 --level 29 "
                      "--to-level 30")["target"]["reachable"],
                 true);
        QCOMPARE(json("show kobold --rule lowest_cap=30 --rule highest_cap=10")["limits"]["natural"]
                                                                               ["level"],
                 10);
        QCOMPARE(json("show dog --rule hp_per_level=4")["edited"], true);
    }

    void adviceOnVictimsReachesTheTarget()
    {
        // To pass level 14, a victim's level and the best roll of 10 must make 15.
        QVERIFY(run("forecast baby red dragon --game dnethack --victims 2")
                    .output.contains("victims of level 5 or more"));
    }

    void aVictimMayHaveACommaInItsName()
    {
        const QString start = "forecast pony --game dnethack --to-level 9 --victims ";
        QCOMPARE(json(start + "\"Lich, the Fiend of Earth\""), json(start + "30"));
    }

    void releasedDefaultsHold()
    {
        QCOMPARE(json("gremlin divide --game fiqhack")["gremlins"][0]["hp"], 10);
        const QString line =
            "show --status \"Status of the kitten (neutral): Level 2 HP 9(12) AC 6";
        QCOMPARE(json(line + ".\"")["limits"]["wraith"]["level"], 21);
        QVERIFY(run(line + " DR 0.\"").output.contains("dnethack"));
    }

    void gamesListsThemAll()
    {
        const QJsonDocument games = json("games");
        const QDir folders(GROWNUPS_SOURCE_DIR "/resources/games");
        QCOMPARE(games.array().size(), folders.entryList(QDir::Dirs | QDir::NoDotAndDotDot).size());
        QJsonArray rows;
        for (const auto game : games.array()) {
            const QJsonObject row = game.toObject();
            rows << QJsonArray{row["id"], row["title"], row["species"]};
        }
        QVERIFY(rows.contains(QJsonArray{"notdnethack", "notdNetHack", 1232}));
    }

    void anotherGremlinQuestionsOptionIsNoted()
    {
        QCOMPARE(json("gremlin divide --hour 3 --extinct")["notes"].toArray(),
                 QJsonArray{"--hour means nothing to \"divide\", and is left aside."});
    }

    void rulesListsKeysValuesAndRanges()
    {
        const auto valuesIn = [](const QString& options) {
            QJsonObject values;
            for (const auto& row : json("rules " + options).array()) {
                values[row.toObject().value("key").toString()] = row.toObject().value("value");
            }
            return values;
        };
        const QJsonObject values = valuesIn("");
        QCOMPARE((QJsonArray{values["hp_per_level"], values["hp_ceiling"], values["cap_percent"],
                             values["lowest_cap"], values["magic_die"], values["wraith_headroom"]}),
                 (QJsonArray{8, 400, 150, 5, 8, 15}));
        QCOMPARE(valuesIn("--game dnethack")["hp_ceiling"], "none");
        QVERIFY(!valuesIn("--game dnethack").contains("magic_die"));
        QCOMPARE(json("rules")[0]["max"], 75);
    }

    void aRuleChangesTheAnswer()
    {
        const auto cap = [](const QString& line) {
            const QJsonValue limit = json("show " + line)["limits"]["natural"];
            return QString("%1 %2").arg(limit["level"].toInt()).arg(limit["max_hp"].toInt());
        };
        QCOMPARE(cap("dog --rule hp_per_level=10 --rule cap_percent=200"), "12 120");
        QCOMPARE(cap("dog --rule hp_ceiling=30"), "9 72");
        QCOMPARE(cap("newt --rule lowest_cap=2"), "2 16");
        QCOMPARE(cap("Demogorgon --rule hp_ceiling=none"), "50 400");
        QCOMPARE(cap("dog --game dnethack --healer-bonus 5"), "14 112");
        QCOMPARE(json("show dog --rule wraith_headroom=4")["limits"]["wraith"]["level"], 10);
        QCOMPARE(json("show dog --untamed")["limits"]["wraith"]["level"], 49);
        QCOMPARE(json("step dog --potion --rule magic_die=3")["outcomes"].toArray().size(), 3);
        QCOMPARE(json("step \"little dog\" --kill 0 --game splicehack --untamed")["outcomes"][0]
                                                                                 ["species"],
                 "dog");
        // From its par of 11 it needs 8 more, a point for each credit.
        QCOMPARE(json("forecast kitten --game fiqhack --to-level 3")["target"]["mean"], 4);
        QCOMPARE(json("forecast kitten --game fiqhack --to-level 3 --one-credit")["target"]["mean"],
                 8);
    }

    void anOptionThatMeansNothingHereGetsANote()
    {
        QVERIFY(json("show dog --healer-bonus 3")["notes"][0].toString().contains(
            "--healer-bonus means nothing in NetHack 5.0.0"));
        QVERIFY(json("gremlin light --source camera --distance 3")["notes"][0].toString().contains(
            "--distance"));
        QVERIFY(run("spawn dog --game dnethack --beast-mastery expert")
                    .output.contains("means nothing"));
        const cli::Reply table = run("table chains --one-credit --format csv");
        QVERIFY(table.output == run("table chains --format csv").output
                && table.error.contains("--one-credit"));
    }

    void aWrongRuleIsRefusedWithWhatWouldBeRight()
    {
        QVERIFY(refusal("show dog --rule hp_per_level=0").contains("from 1 to 75"));
        QVERIFY(refusal("show dog --rule hp_per_level").contains("hp_per_level"));
        QVERIFY(refusal("show dog --rule speed=3").contains("Its rules are hp_per_level"));
        QVERIFY(refusal("show dog --game notdnethack --beast-mastery great")
                    .contains("unskilled, basic"));
    }

    void everyCommandWorksInEveryGame_data() { addGameRows(); }

    void everyCommandWorksInEveryGame()
    {
        const QString game = " --game " + QString(QTest::currentDataTag());
        for (const QString line :
             {"show kitten", "step dog --kill 9", "step dog --wraith",
              "forecast pony --depth 9 --pet --kills 30", "spawn troll --depth 20",
              "table families", "table species", "gremlin colony", "check", "rules"}) {
            const cli::Reply reply = run(line + game);
            QVERIFY2(reply.status == cli::ExitStatus::Answered && !reply.output.contains("%1"),
                     qPrintable(line + reply.error));
        }
        QVERIFY(run("diff 3.4.3 " + QString(QTest::currentDataTag())).status
                == cli::ExitStatus::Answered);
    }
};

const bool addedGameOptionsTest = addSuite<GameOptionsTest>();
#include "game_options_test.moc"
