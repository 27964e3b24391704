#include "io/safe_file.h"
#include "support/command_line.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/fill.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace grownups;
using namespace grownups::test;

class TrackCommandTest : public QObject
{
    Q_OBJECT

    static double chanceOf(const QJsonDocument& answer, int level, int maxHp)
    {
        double chance = 0;
        for (const auto& state : answer["states"].toArray()) {
            const QJsonObject each = state.toObject();
            chance += each["level"] == level && each["max_hp"] == maxHp
                          ? each["probability"].toDouble()
                          : 0;
        }
        return chance;
    }

    static bool isNear(const QJsonValue& value, double expected, double within = 1e-9)
    {
        return std::abs(value.toDouble() - expected) < within;
    }

    static QString saw(const QString& what, int times = 1)
    {
        return (" --saw \"" + what + '"').repeated(times);
    }

    const QString m_kitten = "track kitten --game 3.6.7";

private Q_SLOTS:
    void aStartingKittenHasEightStates()
    {
        const QJsonDocument answer = json(m_kitten + " --victims 1");
        QCOMPARE(answer["states"].toArray().size(), 8);
        for (int hp = 1; hp <= 8; ++hp) {
            QCOMPARE(chanceOf(answer, 1, hp), 0.125);
        }
        QCOMPARE(answer["states"][0].toObject().keys().join(' '),
                 "level max_hp probability species");
        QVERIFY(isNear(answer["target"]["mean"], 14.3408203125));
    }

    void sixKillsOfLevelZero()
    {
        const QJsonDocument answer = json(m_kitten + saw("kill=0", 6) + " --victims 1");
        for (int hp = 7; hp <= 14; ++hp) {
            QCOMPARE(chanceOf(answer, hp <= 8 ? 1 : 2, hp), 0.125);
        }
        QVERIFY(answer["kills"] == 6 && answer["unseen_kills"] == 0);
        QVERIFY(isNear(answer["target"]["mean"], 10.1748046875));
    }

    void stillALittleDog()
    {
        const QString line = "track little dog --game 3.6.7 --victims 2" + saw("kill=3", 9);
        const QJsonDocument answer = json(line + saw("form=little dog"));
        QVERIFY(isNear(chanceOf(answer, 3, 24), 0.207652, 1e-6));
        QVERIFY(isNear(chanceOf(answer, 3, 17), 0.059809, 1e-6));
        QVERIFY(isNear(answer["target"]["mean"], 2.147725170));
        QVERIFY(isNear(json(line)["target"]["mean"], 0.978476498));
    }

    void aPonyOfTheNewestGame()
    {
        const QJsonDocument answer =
            json("track pony --victims 1" + saw("kill=0", 2) + saw("kill=1") + saw("kill=2"));
        const QJsonArray states = answer["states"].toArray();
        QVERIFY(states.first()["max_hp"] == 7 && states.last()["max_hp"] == 23);
        QVERIFY(isNear(chanceOf(answer, 3, 17), 0.161458, 1e-6));
        QVERIFY(isNear(answer["target"]["mean"], 13.013219198));
    }

    /// From 8 HP at most, 17 kills of 1 HP each are the fewest that pass 24.
    void aFormThatComesTooSoonAddsTheFewestKills()
    {
        const QJsonDocument answer =
            json(m_kitten + " --victims 0" + saw("kill=newt", 2) + saw("grew=housecat"));
        QVERIFY(answer["kills"] == 2 && answer["unseen_kills"] == 15);
        QCOMPARE(chanceOf(answer, 4, 25), 1.0);
        QVERIFY(answer["notes"][0].toString().contains("15 kills out of sight"));
    }

    void growingUpJustNowTellsMoreThanTheForm()
    {
        const QString line = m_kitten + saw("kill=0", 20);
        QCOMPARE(chanceOf(json(line + saw("form=housecat")), 4, 25), 0.25);
        QCOMPARE(chanceOf(json(line + saw("grew=housecat")), 4, 25), 1.0);
    }

    void aPetBehindEveryStateIsBadInput()
    {
        QVERIFY(refusal(m_kitten + saw("kill=0", 30) + saw("form=kitten"))
                    .contains("Entry 31, \"Still a kitten\": This cannot be"));
    }

    void aReadingAlwaysWins()
    {
        const QJsonDocument answer =
            json(m_kitten + saw("kill=0", 30)
                 + saw("status=Status of Tom (neutral): Level 2 HP 4(11) AC 6, tame."));
        QCOMPARE(chanceOf(answer, 2, 11), 1.0);
        QCOMPARE(answer["states"][0]["species"], "kitten");
        QVERIFY(answer["notes"][0].toString().contains("cannot explain"));
    }

    /// At depth 20 with a level 14 hero a kitten is born at level 3, with 3d8 HP.
    void itMayStartElsewhere()
    {
        QCOMPARE(chanceOf(json(m_kitten + " --born 20,14"), 3, 24), 1.0 / 512);
        QCOMPARE(chanceOf(json(m_kitten + " --level 2 --max-hp 10" + saw("kill=1")), 2, 12), 0.5);
        const QJsonDocument read = json("track --game 3.6.7 --status \"Status of the dog "
                                        "(neutral): Level 4 HP 3(30) AC 5, tame.\"");
        QCOMPARE(chanceOf(read, 4, 30), 1.0);
    }

    /// It lived to make its last kill, with 20 to 24 HP. Only from 24 does that kill make it grow.
    void theDeadAreDroppedOnceItIsSeen()
    {
        const QString line = m_kitten + " --genocided housecat" + saw("kill=0", 20);
        const QJsonObject dead = json(line)["states"].toArray().last().toObject();
        QVERIFY(dead["level"].isNull() && isNear(dead["probability"], 0.2));
        QCOMPARE(chanceOf(json(line + saw("form=kitten")), 3, 24), 0.25);
    }

    void aLogIsReadHoweverItWasSaved()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("messages.txt");
        const QString words = "Zoë bites the newt.\r\nThe newt is killed!\r\n";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            io::SafeFile::write(path,
                                QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(words));
            QCOMPARE(json(m_kitten + " --name Zoë --log " + path)["kills"], 1);
        }
        io::SafeFile::write(path, "Dlvl:20 HP:9(9) Xp:14");
        QCOMPARE(json(m_kitten + " --log " + path)["target"],
                 json(m_kitten + " --depth 20 --hero-level 14")["target"]);
        io::SafeFile::write(path, "Nothing happens.");
        QVERIFY(json(m_kitten + " --log " + path)["notes"][0].toString().contains("nothing new"));
        io::SafeFile::write(path, QByteArray(1024 * 1024 + 1, 'a'));
        QVERIFY(refusal(m_kitten + " --log " + path).contains("--log: This is more than 1 MB"));
    }

    void badOptionsAreNamed()
    {
        QVERIFY(refusal(m_kitten + saw("sneezed")).contains("kill=LEVEL"));
        QVERIFY(refusal(m_kitten + saw("kill=newtt")).contains("newt"));
        QVERIFY(refusal(m_kitten + saw("kill=")).contains("--saw"));
        QVERIFY(
            refusal(m_kitten + saw("status=Status of the wolf (neutral): Level 5 HP 9(9) AC 4."))
                .contains("the line of a wolf"));
        QVERIFY(refusal(m_kitten + " --genocided housecat" + saw("grew=housecat"))
                    .contains("genocided"));
        QVERIFY(refusal(m_kitten + saw("kill=0", 30) + saw("grew=housecat")).contains("already"));
        QVERIFY(refusal(m_kitten + " --born 5").contains("such as 5,3"));
        QVERIFY(refusal(m_kitten + " --level 3").contains("--level needs --max-hp"));
        QVERIFY(refusal(m_kitten + " --born 5,3 --level 3 --max-hp 9").contains("not both"));
    }

    void everyGameCanTrack_data() { addGameRows(); }

    void everyGameCanTrack()
    {
        const QJsonDocument answer =
            json("track pony --game " + text::keyOf(currentGame()) + " --depth 5 --hero-level 5"
                 + saw("kill", 3) + saw("kill=jackal") + saw("wraith"));
        double total = 0;
        for (const auto& state : answer["states"].toArray()) {
            total += state.toObject().value("probability").toDouble();
        }
        QCOMPARE(total, 1.0);
        QCOMPARE(answer["kills"], 4);
    }
};

const bool addedTrackCommandTest = addSuite<TrackCommandTest>();
#include "track_command_test.moc"
