#include "support/command_line.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace grownups;
using namespace grownups::test;

/// The commands duel, polymorph and table fights.
class FightCommandsTest : public QObject
{
    Q_OBJECT

    static QString digits(const QJsonValue& value, int places = 6)
    {
        return QString::number(value.toDouble(-1), 'f', places);
    }

    const QString dogAndDwarf =
        R"(duel "little dog" --game 3.6.7 --level 2 --max-hp 8 --against dwarf --foe-level 2 --foe-max-hp 9)";

private Q_SLOTS:
    void duel()
    {
        const QJsonDocument bare = json(dogAndDwarf + " --gear none");
        QCOMPARE(
            bare.object().keys().join(' '),
            "break_off die mean_bouts mean_hp_left mean_turns method notes outlast undecided win");
        QCOMPARE(digits(bare["win"]), "0.909824");
        QCOMPARE(digits(bare["mean_bouts"]), "5.269579");
        QCOMPARE(digits(bare["mean_hp_left"], 4), "6.5093");
        QCOMPARE(bare["method"], "exact");
        QCOMPARE(bare["notes"].toArray(), QJsonArray());
        QCOMPARE(digits(json(dogAndDwarf)["die"]), "0.275301");
        QCOMPARE(json(dogAndDwarf)["method"], "approximate");
        QCOMPARE(digits(json(dogAndDwarf + " --undrawn")["die"]), "0.105739");
        QVERIFY(run(dogAndDwarf).output.contains("Wins 68%. Dies 28%, undecided 4%."));
    }

    void whatIsLeftOutOfTheFoeIsANewborns()
    {
        // A jackal has d4 HP. The kitten hits 8 times in 20, and its d6 then kills with 6, 5, 4 or
        // 3 faces.
        const QJsonArray outcomes =
            json("duel kitten --game 3.6.7 --against jackal --one-routine")["outcomes"].toArray();
        QCOMPARE(outcomes.size(), 5);
        QCOMPARE(outcomes.last()["foe_hp"], 0);
        QCOMPARE(outcomes.last()["hp"], 8);
        QCOMPARE(outcomes.last()["probability"].toDouble(), 0.4 * 18 / 24);
    }

    void aDecidingGapComesFirstAndMakesNoHeadline()
    {
        const QString line = "duel \"large dog\" --game 3.6.7 --against \"floating eye\"";
        const QStringList lines = run(line).output.split('\n');
        QVERIFY(lines.at(2).contains("can paralyse"));
        QVERIFY(lines.at(3).startsWith("No reliable figure"));
        QCOMPARE(json(line)["method"], "approximate");
    }

    void aPetThatWillNotAttackSaysWhy()
    {
        const QJsonDocument answer = json("duel kitten --game 3.6.7 --against troll --foe-level 7");
        QCOMPARE(answer["break_off"], 1);
        QCOMPARE(answer["mean_bouts"], 0);
        QVERIFY(answer["mean_hp_left"].isNull());
        QVERIFY(answer["notes"][0].toString().contains("until the pet is level 6"));
    }

    void tableOfFights()
    {
        const QJsonArray rows = json("table fights --monster kitten --game 3.6.7").array();
        QStringList names;
        for (const auto& row : rows) {
            names << row.toObject().value("species").toString();
        }
        names.sort();
        QCOMPARE(names.join(", "),
                 "fox, goblin, grid bug, jackal, kobold, kobold zombie, lichen, newt, sewer rat");
        const auto jackal = std::ranges::find_if(
            rows, [](const auto& row) { return row.toObject().value("species") == "jackal"; });
        QCOMPARE(digits(jackal->toObject().value("win")),
                 digits(json("duel kitten --game 3.6.7 --against jackal")["win"]));
        QCOMPARE(
            json(
                R"x(table fights --game 3.6.7 --status "Status of the kitten (neutral):  Level 2  HP 8(8)  AC 6, tame.")x")
                .array(),
            rows);
    }

    void polymorph()
    {
        const QString clone = "polymorph gremlin --max-hp 1 --depth 12 --hero-level 10 --game ";
        const QJsonDocument odds = json(clone + "3.6.7");
        QCOMPARE(digits(odds["unchanged"]), "0.236452");
        QCOMPARE(odds["dies"], 0);
        QCOMPARE(odds["forms"].toArray().size(), 272);
        QCOMPARE(odds["forms"][0]["species"], "giant ant");
        QCOMPARE(odds["forms"][0]["level"], 3);
        QCOMPARE(digits(odds["forms"][0]["probability"]), "0.002807");
        const QJsonDocument dragon = json(clone + "3.6.7 --into \"red dragon\"");
        QCOMPARE(dragon["level"], 14);
        QCOMPARE(dragon["hp"]["min"], 70);
        QCOMPARE(dragon["max_hp"]["max"], 112);
        QCOMPARE(digits(dragon["hp"]["mean"]), "91.000000");
        QCOMPARE(json(clone + "3.4.3 --into \"red dragon\"")["hp"]["max"], 2);
    }

    void aTrackedPetCanBePolymorphedAndDrained()
    {
        // A troll's base level is 7, and at depth 1 it is born one below that.
        const QJsonArray states =
            json("track kitten --game 3.6.7 --saw polymorph=troll --saw drain")["states"].toArray();
        QVERIFY(!states.isEmpty());
        for (const auto& state : states) {
            QCOMPARE(state.toObject().value("species"), "troll");
            QCOMPARE(state.toObject().value("level"), 5);
        }
    }

    void aTrackedPetThatGetsItsOwnFormIsUnchanged()
    {
        const QString kitten = "track kitten --game 3.6.7 --level 3 --max-hp 24";
        QCOMPARE(json(kitten + " --saw polymorph=kitten")["states"], json(kitten)["states"]);
    }

    void aBlastIsExplainedAsOne()
    {
        QVERIFY(run(R"(duel dog --level 9 --against "flaming sphere")")
                    .output.contains("It does 4d6 damage, which"));
        QVERIFY(run(R"(duel "paper golem" --level 9 --against "flaming sphere")")
                    .output.contains("twice 4d6"));
    }

    void aFormThatCannotComeHasANote()
    {
        QVERIFY(json(R"(polymorph "gray dragon" --into newt)")["notes"][0].toString().contains(
            "cannot be polymorphed"));
    }

    void bothReasonsOfARefusalAreGiven()
    {
        QVERIFY(run(R"(duel "little dog" --game 3.6.7 --against "blue jelly" --foe-level 4)")
                    .output.contains(
                        "too high, and attacking it could cost 30 HP, until the pet is level 5"));
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("words");
        QTest::newRow("no foe") << "duel dog"
                                << "--against";
        QTest::newRow("more HP than the most")
            << "duel dog --against newt --foe-hp 5 --foe-max-hp 4"
            << "--foe-hp";
        QTest::newRow("gear") << "duel dog --against dwarf --gear kit"
                              << "usual";
        QTest::newRow("no such kit") << "duel dog --against dwarf --kit 7"
                                     << "--kit";
        QTest::newRow("no kits") << "duel dog --against newt --kit 1"
                                 << "without gear";
        QTest::newRow("duel in a variant") << "duel dog --against newt --game xnethack"
                                           << "--game 5.0.0";
        QTest::newRow("polymorph in a variant") << "polymorph dog --game evilhack"
                                                << "--game 3.6.7";
        QTest::newRow("table in a variant") << "table fights --monster dog --game slashem"
                                            << "--game 3.4.3";
        QTest::newRow("shapeshifter") << "polymorph chameleon"
                                      << "not modelled";
        QTest::newRow("no pet") << "table fights"
                                << "--monster";
        QTest::newRow("a pet for another table") << "table caps --level 3"
                                                 << "table fights";
    }
    void refusals()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, words);
        QVERIFY2(refusal(line).contains(words), qPrintable(run(line).error));
    }
};

const bool addedFightCommandsTest = addSuite<FightCommandsTest>();
#include "fight_commands_test.moc"
