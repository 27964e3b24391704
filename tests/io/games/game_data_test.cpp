#include "core/growth/birth.h"
#include "core/growth/caps.h"
#include "io/games/game_data.h"
#include "io/safe_file.h"
#include "support/command_line.h"
#include "support/errors.h"
#include "support/games.h"
#include "support/suite.h"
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
            R"({"title": "Mine", "order": 1, "based_on": "old", "growth": {"hp_per_level": 10, "level_limit_percent": 200}})");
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
        QVERIFY(errorIn(R"({"title": "Mine", "based_on": "old", "growth": {"magic_die": 0}})")
                    .contains("growth.magic_die"));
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

    void whatIsNotModelledIsNotDenied()
    {
        const QString answer =
            run("gremlin divide --game hackem --species \"lava gremlin\"").output;
        QVERIFY2(answer.contains("in lava, which is not modelled")
                     && !answer.contains("it never divides"),
                 qPrintable(answer));
    }
};

const bool addedGameDataTest = addSuite<GameDataTest>();
#include "game_data_test.moc"
