#include "io/growth/status_subject.h"
#include "io/input_error.h"
#include "support/command_line.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/fill.h"

using namespace grownups;
using namespace grownups::test;

class StatusLineTest : public QObject
{
    Q_OBJECT

    static io::StatusSubject subjectOf(const io::StatusLine& status, const Game& game)
    {
        return io::StatusSubject::of(status, {game, catalog().renames}, game);
    }

    /// "species/name", with a question mark if there is a doubt.
    static QString whoIs(const QString& line, GameId gameId)
    {
        const Game& game = gameOf(gameId);
        const io::StatusSubject subject =
            subjectOf(io::StatusLine::read("Status of " + line), game);
        return (subject.species ? nameOf(game, subject.species->id) : "") + '/' + subject.ownName
               + (subject.doubt.isEmpty() ? "" : "?");
    }

private Q_SLOTS:
    void lines_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        QTest::newRow("saddled") << "Status of the saddled pony (neutral):  Level 3  HP 17(17)  AC "
                                    "6, tame, carrying you."
                                 << "3.6.7 pony  male 3 17/17";
        QTest::newRow("priestess")
            << "Status of the priestess of Ptah (lawful):  Level 15  HP 68(68)  AC 7, peaceful."
            << "3.6.7 aligned priest  female 15 68/68";
        QTest::newRow("5.0.0") << "Status of your little dog (neutral, small):  Level 2  HP 9(12)  "
                                  "AC 6, tame, leashed."
                               << "5.0.0 little dog  male 2 9/12";
        QTest::newRow("gendered")
            << "Status of the gnome queen (neutral, small):  Level 5  HP 9(12)  AC -10."
            << "5.0.0 gnome ruler  female 5 9/12";
        QTest::newRow("slashem")
            << "Status of Idefix (neutral):  Level 2  HP 11(14)  Pw 3(5)  AC 6, tame, eating."
            << "slashem ?little dog Idefix male 2 11/14";
        QTest::newRow("hackem")
            << "Status of the pony (female, neutral):  Level 3  HP 17(17)  AC 6, tame."
            << "hackem pony  female 3 17/17";
        QTest::newRow("no spaces") << "Statusofthelargedog(neutral):Level7HP40(50)AC4,tame."
                                   << "3.6.7 large dog  male 7 40/50";
        QTest::newRow("wrapped") << "You hear a noise.  Status of the large\ndog (neutral):  Level "
                                    "7  HP--More--\r\n40(50)  AC 4, tame.  The dog bites!"
                                 << "3.6.7 large dog  male 7 40/50";
        QTest::newRow("pet called Wolf")
            << "Status of Wolf (neutral):  Level 5  HP 30(30)  AC 5, tame."
            << "3.6.7 ?dog Wolf male 5 30/30";
        QTest::newRow("hard wraps, quoted") << "> Status of the pony (neutral):  Lev\n> el 3  HP "
                                               "1--More--\n> 7(17)  A\nC 6.  You hear"
                                            << "3.6.7 pony  male 3 17/17";
        QTest::newRow("named steed")
            << "Status of the saddled Bob (neutral): Level 2 HP 9(9) AC 6, tame."
            << "3.6.7 ?pony Bob male 2 9/9";
        QTest::newRow("angel")
            << "Status of the guardian Angel of Ptah (lawful):  Level 14  HP 60(60)  AC -4."
            << "3.6.7 Angel  male 14 60/60";
        QTest::newRow("coyote")
            << "Status of the coyote - Eatibus anythingus (neutral):  Level 1  HP 6(6)  AC 7."
            << "3.6.7 coyote  male 1 6/6";
        QTest::newRow("unique") << "Status of Medusa (chaotic):  Level 20  HP 90(90)  AC 2."
                                << "3.6.7 Medusa  female 20 90/90";
        QTest::newRow("shopkeeper")
            << "Status of Asidonhopo (neutral):  Level 11  HP 60(60)  AC 0, peaceful."
            << "3.6.7 ?shopkeeper Asidonhopo male 11 60/60";
    }
    void lines()
    {
        QFETCH(QString, line);
        const io::StatusLine status = io::StatusLine::read(line);
        const Game& game = gameOf(status.gamesIn(catalog()).front());
        const io::StatusSubject subject = subjectOf(status, game);
        const auto species = subject.isSettled() ? subject.species : std::nullopt;
        const Monster monster = status.monsterOf(
            species.value_or(NamedSpecies{io::StatusSubject::likelySpecies(status, game).front()}),
            game);
        QTEST(text::fill(QString("%1 %2 %3 %4 %5 %6/%7"), game.id.key(),
                         (species ? "" : "?") + nameOf(game, monster.species), subject.ownName,
                         wordOf(monster.sex), monster.level, monster.hp, monster.maxHp),
              "expected");
    }

    void linesOfTheVariants_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* game, const QString& line, const QString& expected) {
            QTest::newRow(qPrintable(game + (' ' + line))) << "Status of " + line << expected;
        };
        row("dnethack",
            "the gnome lady (neutral):  Level 3  HP 11(14)  AC 10  DR 0, female, peaceful.",
            "gnome lady female wild AC 10");
        row("notdnethack",
            "Idefix (neutral):  Level 3  HP 17(17)  AC 6  DR 0, female, tame, morale (2).",
            "pony female tame AC 6");
        row("dnethack",
            "Lich, the Fiend of Earth (chaotic):  Level 11  HP 500(500)  AC 0  DR 5, male, "
            "meditating.",
            "Lich, the Fiend of Earth male wild AC 0");
        row("fiqhack", "the little dog (neutral):  Level 2  HP 9(12)  Pw 4(4)  Def 4, tame.",
            "little dog male tame AC 6");
        row("fiqhack", "Idefix (neutral):  Level 2  HP 4(12)  Pw 4(4)  Def 24, tame.",
            "little dog male tame AC 6");
        row("fiqhack", "the gnome lady (neutral):  Level 3  HP 17(19)  Pw 8(8)  AC 10.",
            "gnome lord female wild AC 10");
        row("evilhack",
            "the little dog (male, neutral):  Level 1  HP 2(2)  AC 6, in light, domesticated.",
            "little dog male tame AC 6");
        row("evilhack",
            "the dark elven watchman (male, chaotic):  Level 9  HP 36(36)  AC 9, in light, "
            "peaceful.",
            "watchman male wild AC 9");
        row("evilhack",
            "the centaurian priestess of Loki (female, chaotic):  Level 11  HP 43(43)  AC 3, in "
            "light, peaceful.",
            "aligned priest female wild AC 3");
        row("evilhack",
            "the giant ant (neuter, unaligned):  Level 2  HP 9(9)  AC 3, in darkness, nearly wild.",
            "giant ant male tame AC 3");
        row("evilhack",
            "the barded pony (male, neutral):  Level 3  HP 9(9)  AC 3, in light, loyal.",
            "pony male tame AC 3");
        row("splicehack", "the half orc soldier (chaotic):  Level 5  HP 20(20)  AC 10.",
            "soldier male wild AC 10");
        row("splicehack", "the very youngred dragon (chaotic):  Level 13  HP 92(92)  AC -1.",
            "red dragon male wild AC -1");
        row("splicehack",
            "the very old icy draconic red dragon (chaotic):  Level 18  HP 92(92)  AC -1.",
            "red dragon male wild AC -1");
        row("splicehack", "the 3-headed hydra (lawful):  Level 14  HP 56(56)  AC -2.",
            "hydra male wild AC -2");
        row("splicehack", "the vampiric mind flayer (chaotic):  Level 14  HP 56(56)  AC 0.",
            "vampiric mind flayer male wild AC 0");
        row("xnethack",
            "the priestess of Loki (chaotic, medium):  Level 11  HP 43(43)  AC 10, peaceful.",
            "aligned cleric female wild AC 10");
        row("unnethack", "the baby wyvern (neutral):  Level 12  HP 70(81)  AC 2, tame.",
            "baby wyvern male tame AC 2");
    }

    void linesOfTheVariants()
    {
        QFETCH(QString, line);
        const Game& game =
            gameOf(GameId(QString(QTest::currentDataTag()).section(' ', 0, 0).toStdString()));
        const io::StatusLine status = io::StatusLine::read(line);
        QCOMPARE(std::ranges::count(status.gamesIn(catalog()), game.id), 1);
        const io::StatusSubject subject = subjectOf(status, game);
        const auto species = subject.isSettled() ? subject.species : std::nullopt;
        QCOMPARE(species.has_value(), !line.contains("Idefix"));
        const Monster monster = status.monsterOf(
            species.value_or(NamedSpecies{io::StatusSubject::likelySpecies(status, game).front()}),
            game);
        QTEST(text::fill(QString("%1 %2 %3 AC %4"), nameOf(game, monster.species),
                         wordOf(monster.sex), QString(monster.tame ? "tame" : "wild"),
                         status.armorClass.value()),
              "expected");
    }

    void framesAndWrapsAreTakenOff_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("borders") << "┌────────────────────────────────────┐\n"
                                    "│Status of the dog (neutral):  Level │\n"
                                    "│5  HP 31(36)  AC 5, tame.           │\n"
                                    "└────────────────────────────────────┘";
        QTest::newRow("map between") << "|   -----   ||The dog drops a dart.  |\n"
                                        "|   |.@d|   ||Status of the dog      |\n"
                                        "|   |8.Z|   ||(neutral):  Level 5  HP|\n"
                                        "|   -----   ||31(36)  AC 5, tame.    |";
        QTest::newRow("no borders")
            << QString("  |.@d.|").leftJustified(82) + "Status of the dog (neutral):  Level\n"
                   + QString("  |Z..k|").leftJustified(82) + "5  HP 31(36)  AC 5, tame.";
        QTest::newRow("curses prompt")
            << "Status of the dog (neutral):  Level 5>>\nHP 31(36)  AC 5, tame.";
        QTest::newRow("chat") << "[21:04] <player> Status of the dog (neutral):  Level 5  HP\n"
                                 "[21:04] <player> 31(36)  AC 5, tame.";
        QTest::newRow("colours")
            << "\x1b[1mStatus of the dog (neutral):\x1b[0m Level 5 HP 31(36) AC 5, tame.";
        QTest::newRow("AC lost")
            << "Status of the dog (neutral): Level 5 HP 31(36) Pw 9(9) AC\ntame.";
        QTest::newRow("AC's name lost")
            << "Status of the dog (neutral): Level 5 HP 31(36) Pw 9(9)\n5, tame.";
        QTest::newRow("bar on its line")
            << "Status of the dog (neutral): Level 5 HP 31(36) AC 5, tame. Dlvl:3 HP:14(14)";
        QTest::newRow("wide gaps") << QString("Status of the dog (neutral):").leftJustified(62)
                                          + "Level 5   HP 31(36)   AC 5, tame.";
        QTest::newRow("pirate")
            << "Status o' the dog (male, neutral): Level 5 HP 31(36) AC 5, tame.";
    }

    void framesAndWrapsAreTakenOff()
    {
        QFETCH(QString, text);
        const io::StatusLine status = io::StatusLine::read(text);
        QCOMPARE(status.who, "the dog");
        QVERIFY(status.vitals == Vitals({5, 31, 36}) && status.tame);
    }

    void decoratedNamesAreReadInEveryGame_data() { addGameRows(); }

    void decoratedNamesAreReadInEveryGame()
    {
        const auto who = [](const QString& words) {
            return whoIs(words + " (neutral): Level 14 HP 70(70), tame.", currentGame());
        };
        QCOMPARE(who("the saddled Bob"), "/Bob");
        QCOMPARE(who("the invisible saddled Wolf"), "/Wolf");
        QCOMPARE(who("Tamerlane"), "/Tamerlane");
        QCOMPARE(who("Poor Tom"), "/Poor Tom");
        QCOMPARE(who("Mr. Ed of Kent"), "/Mr. Ed of Kent");
        QCOMPARE(who("The Beast"), "/The Beast");
        QCOMPARE(who("Rex|Two"), "/Rex|Two");
        QCOMPARE(who("thepeacefulwarhorse"), "warhorse/");
        QCOMPARE(who("thelarge dog"), "large dog/");
        QCOMPARE(who("theo"), "/theo");
        QCOMPARE(who("the barded warhorse"), "warhorse/");
        QCOMPARE(who("the invisible pony called Bob"), "pony/Bob");
        QCOMPARE(who("the hell hound of Set"), "hell hound/");
        QCOMPARE(who("Bob's ghost"), "ghost/Bob");
    }

    void aRaceMayComeFirst()
    {
        const QString line = "the dwarven soldier (male, lawful): Level 7 HP 30(30) AC 3.";
        QCOMPARE(whoIs(line, hackEm), "soldier/");
        QCOMPARE(whoIs(line, evilHack), "soldier/");
    }

    void theFiguresCountForMoreThanTheName()
    {
        const auto who = [](const QString& line) { return whoIs(line, nethack500); };
        QCOMPARE(who("the wererat (chaotic, medium): Level 2 HP 9(9) AC 10."), "wererat (human)/");
        QCOMPARE(who("the wererat (chaotic, tiny): Level 2 HP 9(9) AC 6."), "wererat/");
        QCOMPARE(whoIs("the wererat (chaotic): Level 2 HP 9(9) AC 10.", nethack343),
                 "wererat (human)/");
        QCOMPARE(who("the green dragon (neutral, small): Level 2 HP 9(9) AC 6."), "green dragon/?");
        QCOMPARE(whoIs("the green dragon (neutral): Level 2 HP 9(9) AC 6.", nethack343),
                 "green dragon/?");
        QCOMPARE(who("the sergeant (lawful, medium): Level 7 HP 60(60) AC 2."), "sergeant/?");
        QCOMPARE(who("the sergeant (chaotic, medium): Level 9 HP 40(40) AC 0."), "sergeant/");
        QCOMPARE(who("the dog (neutral, medium): Level 5 HP 9(9) AC 5, shapechanger."), "dog/?");
        QVERIFY(json("show --status \"Status of the green dragon (neutral, small): Level 2 HP 9(9) "
                     "AC 6.\"")["notes"][0]
                    .toString()
                    .contains("does not fit a green dragon"));
    }

    void theHerosOwnLineIsRefused()
    {
        QVERIFY(
            refusal("show --status \"Status of Ann (devoutly lawful): Level 9 HP 70(80) AC 1.\"")
                .contains("That is you, not a monster"));
    }

    void anOlderLineIsNeverUsedInSilence()
    {
        QVERIFY(refusal("show --status \"Status of the dog (neutral): Level 4 HP 25(25) AC 5. "
                        "Status of the dog (neutral): Level 5 HP 3\"")
                    .contains("not a whole status line: \"Status of the dog (neutral): Level 5"));
    }

    void anotherGamesLineGetsANote_data() { addGameRows(); }

    void anotherGamesLineGetsANote()
    {
        const std::map<QString, QString> lines{
            {"3.6.7 3.4.3 unnethack splicehack", "(neutral): Level 4 HP 25(25) AC 5, tame."},
            {"5.0.0 xnethack", "(neutral, medium): Level 4 HP 25(25) AC 5, tame."},
            {"slashem fiqhack", "(neutral): Level 4 HP 25(25) Pw 3(3) AC 5, tame."},
            {"fiqhack", "(neutral): Level 4 HP 25(25) Pw 3(3) Def 5, tame."},
            {"hackem", "(male, neutral): Level 4 HP 25(25) AC 5, tame."},
            {"evilhack", "(male, neutral): Level 4 HP 25(25) AC 5, in light, tame."},
            {"dnethack notdnethack notnotdnethack",
             "(neutral): Level 4 HP 25(25) AC 5 DR 0, male, tame."}};
        const QString game = text::keyOf(currentGame());
        for (const auto& [games, line] : lines) {
            const QJsonDocument card =
                json("show --game " + game + " --status \"Status of the dog " + line + '"');
            const QString notes = card["notes"].toVariant().toStringList().join(' ');
            QCOMPARE(card["game"], game);
            QCOMPARE(notes.contains("another game"), !games.split(' ').contains(game));
            QVERIFY(!notes.contains("another game") || notes.contains(games.section(' ', 0, 0)));
        }
    }

    void theCommandLineTakesOne()
    {
        const QString idefix =
            " --status \"Status of Idefix (neutral):  Level 2  HP 9(12)  AC 6, tame.\"";
        const QJsonDocument card = json("show kitten" + idefix);
        QCOMPARE((QJsonArray{card["species"], card["hp"], card["max_hp"], card["game"]}),
                 (QJsonArray{"kitten", 9, 12, "5.0.0"}));
        QVERIFY(refusal("show" + idefix).contains("Name its species"));
        QVERIFY(refusal("show --status \"Status of the dog (neutral):  Level 2  HP 9(\"")
                    .contains("--status: This is not a whole status line"));
        QVERIFY(refusal("show --status \"Status of the dog (neutral):  Level 2  HP 19(12) AC 6\"")
                    .contains("HP: 19"));
    }
};

const bool addedStatusLineTest = addSuite<StatusLineTest>();
#include "status_line_test.moc"
