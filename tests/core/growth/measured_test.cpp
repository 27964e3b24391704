#include "core/forecast/kills_to_goal.h"
#include "core/growth/birth_odds.h"
#include "core/growth/caps.h"
#include "core/growth/outcomes.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/fill.h"

using namespace grownups;
using namespace grownups::test;

/// The rules against every row of the tables measured from the games.
class MeasuredTest : public QObject
{
    Q_OBJECT

    static QString inTableNotation(const Outcome& outcome, const Monster& before, const Game& game)
    {
        const Monster& after = outcome.monster;
        QString state = after.dead
                            ? "dies"
                            : QString("%1,%2,%3").arg(after.level).arg(after.hp).arg(after.maxHp);
        if (!after.dead && (after.species != before.species || after.sex != before.sex)) {
            state += ',' + nameOf(game, after.species) + (after.sex == Sex::Male ? ",m" : ",f");
        }
        return state + '=' + text::toText(outcome.odds);
    }

private Q_SLOTS:
    void speciesCounts()
    {
        std::vector<std::size_t> counts;
        for (const GameId gameId : catalog().games()) {
            counts.push_back(catalog()[gameId].bestiary.size());
        }
        QCOMPARE(counts, (std::vector<std::size_t>{382, 381, 381, 611, 841, 562, 386, 434, 617, 379,
                                                   1135, 1232, 1192}));
    }

    void growth_data() { addMeasuredRows(); }
    void growth()
    {
        const QList<Row> rows = currentTable("growth");
        QVERIFY(rows.size() >= (gameFor({}).rules.circumstances.untamed ? 300 : 700));
        for (const Row& row : rows) {
            const Game game = gameFor(row);
            const Monster monster = monsterFor(row, game);
            const Event event = row["event"].endsWith("kill")
                                    ? Event(event::Kill{row["victim_level"].toInt()})
                                    : event::Potion{};
            QStringList actual;
            for (const Outcome& outcome : outcomesOf(monster, event, game)) {
                actual << inTableNotation(outcome, monster, game);
            }
            QStringList expected = row["outcomes"].split(';');
            actual.sort();
            expected.sort();
            QVERIFY2(actual == expected, qPrintable(row["line"] + " but got " + actual.join(';')));
        }
    }

    void caps_data() { addMeasuredRows(); }
    void caps()
    {
        const Game game = gameFor({});
        const QList<Row> rows = currentTable("caps");
        for (const Row& row : rows) {
            const SpeciesCaps limits = capsFrom(typical(game, row["species"]), game);
            const QString actual = text::fill(
                "%1 %2 %3 %4 %5 %6 %7", limits.start.level, limits.start.maxHp,
                nameOf(game, limits.cap.last.species), limits.cap.last.level,
                limits.cap.hpIsEndless ? "unbounded" : QString::number(limits.cap.last.maxHp),
                nameOf(game, limits.potion.last.species), limits.potion.last.level);
            const QStringList expected{row["start_level"],    row["start_max_hp"],
                                       row["natural_form"],   row["natural_level"],
                                       row["natural_max_hp"], row["potion_form"],
                                       row["potion_level"]};
            QCOMPARE(actual, expected.join(' '));
            if (row.contains("highest_level_on_level_5")) {
                QCOMPARE(furthestOn({VictimMix::ofLevel(5)}, limits.start, game).level,
                         row["highest_level_on_level_5"].toInt());
                const KillPath best = killPathOf({limits.cap.last.level}, limits.start,
                                                 {VictimMix::ofLevel(49)}, game);
                const int kills = row["kills_of_level_49"].toInt();
                QVERIFY2(best.arrives() && best.kills == (Range{kills, kills}),
                         qPrintable(row["line"]));
            }
        }

        // The tables leave out exactly the species on a loop, and the dNetHacks' two dolls.
        const auto stops = std::ranges::count_if(game.bestiary.all(), [&](const Species& species) {
            return capBy(typicalMonster(species, game.rules), Route::Kills, game).ending
                   == Cap::Ending::Stops;
        });
        QCOMPARE(stops, rows.size() + (game.bestiary.named("living doll") ? 2 : 0));
    }

    void spawn_data() { addGameRows(); }
    void spawn()
    {
        const Game& game = gameOf(currentGame());
        const QList<Row> rows = measured(game.id, "spawn");
        QVERIFY(rows.size() >= 189);
        for (const Row& row : rows) {
            const Birthplace place{row["depth"].toInt(), row["hero_level"].toInt(),
                                   row["home_plane"] == "1"};
            const BirthOdds odds = birthOddsOf(game[idOf(game, row["species"])], place, game.rules);
            const QByteArray line = row["line"].toUtf8();
            QVERIFY2((odds.level.range == Range{row["level"].toInt(), row["level"].toInt()}), line);
            QVERIFY2(
                (odds.maxHp.range == Range{row["min_max_hp"].toInt(), row["max_max_hp"].toInt()}),
                line);
            QVERIFY2(std::abs(odds.maxHp.mean - row["mean_max_hp"].toDouble()) < 0.6e-6, line);
        }
    }
};

const bool addedMeasuredTest = addSuite<MeasuredTest>();
#include "measured_test.moc"
