#include "support/command_line.h"
#include "support/suite.h"

using namespace grownups::test;

class ForecastCommandTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void answersInTheFixedKeys()
    {
        const QJsonDocument reply =
            json("forecast little dog --level 2 --max-hp 9 --victims 2 --kills 10 --to-level 4");
        QCOMPARE(reply["after"]["dead"], 0);
        QCOMPARE(reply["after"]["levels"][0]["level"], 3);
        QCOMPARE(QString::number(reply["after"]["levels"][0]["probability"].toDouble(), 'f', 10),
                 "0.0678250267");
        const QJsonValue target = reply["target"];
        QCOMPARE((QJsonArray{target["reachable"], target["min"], target["max"], target["median"],
                             target["p90"]}),
                 (QJsonArray{true, 6, 16, 9, 10}));
        QVERIFY(run("forecast little dog --max-hp 9")
                    .output.contains("A dog after about 9 more kills.\nThere is a 93.2% chance "
                                     "that it takes 10 or fewer."));
        // Each kill gives 1 HP, and it would be a dog with 25.
        QVERIFY(run("forecast little dog --max-hp 9 --victims 0 --genocided dog")
                    .output.contains("It dies after exactly 16 more kills."));
    }

    void weightsRepeatsAndSpeciesAreOneNotation()
    {
        QCOMPARE(json("forecast kitten --victims 0,1,1,3"),
                 json("forecast kitten --victims \"jackal:1, 1:2, 3, 9:0\""));
    }

    void targetsThatAreMetOrOutOfReach()
    {
        QCOMPARE(json("forecast dog --to-level 2")["target"]["mean"], 0);
        QCOMPARE(json("forecast large dog")["target"]["level"], 9);
        QCOMPARE(json("forecast baby crocodile --game hackem --to-level 50")["target"]["reachable"],
                 true);
        for (const auto& [options, reason] : {std::pair{"--to-level 10", "cap"},
                                              {"--to-form kitten", "cap"},
                                              {"--genocided \"large dog\"", "dies"},
                                              {"--victims 9 --pet", "no-victims"}}) {
            const QJsonValue target = json(QString("forecast dog ") + options)["target"];
            QCOMPARE(
                (QJsonArray{target["reachable"], target["mean"], target["p90"], target["reason"]}),
                (QJsonArray{false, {}, {}, reason}));
        }
        QCOMPARE(
            json("forecast dog --victims 9 --pet --kills 10000")["after"]["levels"][0]["level"], 4);
    }

    void badInputIsNamed()
    {
        QVERIFY(refusal("forecast dog --kills 10001").contains("--kills: 10001 is out of range"));
        QVERIFY(refusal("forecast dog --victims ,").contains("empty"));
        QVERIFY(refusal("forecast dog --victims 1:0").contains("empty"));
        QVERIFY(refusal("forecast dog --victims 1:-2").contains("negative"));
        QVERIFY(refusal("forecast dog --victims 1:nan").contains("weight"));
        QVERIFY(refusal("forecast dog --victims 128").contains("--victims"));
        QVERIFY(refusal("forecast dog --victims 1 --depth 3").contains("not both"));
        QVERIFY(refusal("forecast dog --hero-level 3").contains("--depth"));
    }
};

const bool addedForecastCommandTest = addSuite<ForecastCommandTest>();
#include "forecast_command_test.moc"
