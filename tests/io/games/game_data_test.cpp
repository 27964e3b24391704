#include "core/forecast/kills_to_goal.h"
#include "core/growth/birth.h"
#include "core/growth/caps.h"
#include "io/games/game_data.h"
#include "io/safe_file.h"
#include "support/command_line.h"
#include "support/errors.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/games/note_text.h"
#include "text/growth/reason_text.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace grownups;
using namespace grownups::test;

class GameDataTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    void write(const QString& name, const QByteArray& bytes)
    {
        QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
        io::SafeFile::write(m_folder.filePath(name), bytes);
    }

private Q_SLOTS:
    void init()
    {
        QDir(m_folder.path()).removeRecursively();
        write("old/rules.json", io::SafeFile::read(":/games/3.4.3/rules.json"));
        write("old/species.tsv", "name\tbase_level\nnewt\t0\n");
    }

    void aFolderAloneMakesAGame()
    {
        write(
            "mine/rules.json",
            R"({"title": "Mine", "order": 1, "based_on": "old", "rules": {"hp_per_level": 10, "cap_percent": 200}})");
        write("mine/species.tsv",
              "name\tgrows_into\tsymbol\tbase_level\npup\thound\t\"\t2\nhound\t\td\t6\n");
        write("mine/renames.tsv", "3.6.7\tsex\tname\nnewt\t\tpup\n");
        const GameCatalog games = io::loadCatalog(m_folder.path());
        QVERIFY(games.games() == (std::vector{GameId("mine"), GameId("old")}));

        const Game& game = games[GameId("mine")];
        const Monster pup = typical(game, "pup");
        QCOMPARE(game[pup.species].symbol, '"');
        const Cap cap = capBy(pup, Route::Kills, game);
        QCOMPARE(cap.last.level, 12);
        QCOMPARE(cap.last.maxHp, 120);
        QCOMPARE(text::ReasonText::derivation(thresholdOf(pup, game)), "10 × 2 = 20");
        QCOMPARE(text::ReasonText::derivation(levelLimitOf(cap.last, GainSource::Kill, game)),
                 "12, its base level of 6 times 2");
        QCOMPARE(game.rules.growth.hpCeiling, 400);
        QCOMPARE(
            nameOf(game, counterpartIn(game, "newt", GameId("old"), Sex::Male, games.renames)->id),
            "pup");
    }

    void aSpeciesTableMayHaveWindowsLineEnds()
    {
        write("old/species.tsv", "name\r\npup\r\n\r\nhound\r\n");
        const GameCatalog games = io::loadCatalog(m_folder.path());
        const Bestiary& bestiary = games[GameId("old")].bestiary;
        QCOMPARE(bestiary.all().size(), 2U);
        QVERIFY(bestiary.named("pup") && bestiary.named("hound"));
    }

    void speciesAreReadOnlyWhenFirstUsed()
    {
        write("old/species.tsv", "name\tbase_level\nnewt\tmany\n");
        const GameCatalog games = io::loadCatalog(m_folder.path());
        QCOMPARE(games.info(GameId("old")).title, "NetHack 3.4.3");
        QVERIFY(errorOf([&] { games[GameId("old")]; }).contains("species.tsv:2: \"many\""));
    }

    void aFlawInTheRulesIsNamed()
    {
        const auto errorIn = [this](const QByteArray& rules) {
            write("mine/rules.json", rules);
            return errorOf([this] { io::loadCatalog(m_folder.path()); });
        };
        QVERIFY(errorIn(R"({"title": "Mine", "based_on": "old", "rules": {"magic_die": 0}})")
                    .contains("rules.magic_die"));
        QVERIFY(errorIn(R"({"title": "Mine", "based_on": "mine"})").contains("based_on"));
        QVERIFY(errorIn(R"({"title": "Mine", "based_on": "lost"})").contains("lost"));
    }

    void theGamesExceptionsToWhoEatsWraithsHold()
    {
        const auto eats = [](const QString& line) {
            return json("show " + line)["limits"]["wraith"]["allowed"].toBool();
        };
        QVERIFY(!eats("vampire --game slashem") && !eats("vampire bat --game slashem"));
        QVERIFY(eats("vampire bat --game 3.4.3") && eats("ghoul --game 3.4.3")
                && !eats("vampire --game 3.4.3"));
    }

    void aFolderAloneMakesAGameOfAnotherKindOfGrowth()
    {
        write("mine/rules.json", R"({"title": "Mine", "based_on": "old", "summary": {"en": "Slow."},
            "growth": {"kind": "worthy-victims"},
            "rules": {"worth_die": 1, "last_growing_level": 50, "hit_die_small": 3}})");
        write("mine/species.tsv", "name\tbase_level\tsize\npup\t4\tsmall\n");
        write("mine/notes.tsv", "topic\tabout\ten\ngrowth\tpup\tIts moods.\n");
        const GameCatalog games = io::loadCatalog(m_folder.path());
        const Game& game = games[GameId("mine")];
        const Monster pup = typical(game, "pup");

        // From 3 × 4 / 2 = 6 HP to 3 × 5 + 1 = 16, a point at a time.
        QCOMPARE(meanKillsTo({6}, pup, {VictimMix::ofLevel(4)}, game), 10.0);
        QCOMPARE(furthestOn({VictimMix::ofLevel(3)}, pup, game).level, 5);
        QCOMPARE(text::NoteText::translated(*game.summary), "Slow.");
        QCOMPARE(text::NoteText::about(game[pup.species], game, {NoteTopic::Growth}),
                 "Not modelled: Its moods.");
    }

    void whatIsNotModelledIsMarkedWhereItApplies()
    {
        const auto notes = [](const QString& line) {
            return json(line)["notes"].toVariant().toStringList().join(' ');
        };
        QVERIFY(notes("spawn Lucifer --game evilhack").contains("666"));
        QVERIFY(notes("forecast lillend --game notdnethack").contains("allies' kills"));
        QVERIFY(notes("spawn chameleon --game dnethack").contains("shapeshifter"));
        QVERIFY(!notes("spawn dog --game evilhack").contains("666"));
        QVERIFY(notes("spawn dog --game unnethack").contains("15 more"));
        QCOMPARE(notes("spawn dog"), "");
    }

    void notesAndRenamesNameRealSpeciesInEveryLanguage()
    {
        for (const GameId id : catalog().games()) {
            const Game& game = gameOf(id);
            std::vector<Translated> all{*game.summary, *game.group};
            for (const GameNote& note : game.notes->notModelled) {
                all.push_back(note.words);
                for (const std::string& name : note.names) {
                    QVERIFY2(game.bestiary.named(name), name.c_str());
                }
            }
            for (const Translated& words : all) {
                QCOMPARE(std::ranges::count_if(
                             words, [](const auto& each) { return !each.second.empty(); }),
                         3);
            }
            for (const Rename& rename : catalog().renames) {
                QVERIFY2(gameOf(nethack367).bestiary.named(rename.classicName),
                         rename.classicName.c_str());
                QVERIFY2(!rename.otherNames.contains(id) || game.bestiary.named(rename.nameIn(id)),
                         rename.nameIn(id).c_str());
            }
        }
    }

    void aNameMeansItsOwnSpeciesInEachGame()
    {
        const auto there = [](const char* name, const char* from, const char* to,
                              Sex sex = Sex::Male) {
            const Game& game = gameOf(GameId(to));
            const auto found = counterpartIn(game, name, GameId(from), sex, catalog().renames);
            return found ? nameOf(game, found->id) : "none";
        };
        QCOMPARE(there("baby gray dragon", "5.0.0", "unnethack"), "baby tatzelworm");
        QCOMPARE(there("Tiamat", "xnethack", "3.4.3"), "Chromatic Dragon");
        QCOMPARE(there("Tiamat", "xnethack", "evilhack"), "none");
        QCOMPARE(there("Tiamat", "evilhack", "xnethack"), "none");
        QCOMPARE(there("incubus", "fiqhack", "3.6.7", Sex::Female), "succubus");
        QCOMPARE(there("Throne Archon", "dnethack", "splicehack"), "Throne Archon");
        QCOMPARE(there("gnome", "5.0.0", "hackem"), "rock gnome");
    }
};

const bool addedGameDataTest = addSuite<GameDataTest>();
#include "game_data_test.moc"
