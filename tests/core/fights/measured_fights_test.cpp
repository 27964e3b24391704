#include "core/fights/matchup.h"
#include "io/games/gear_table.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/fill.h"

using namespace grownups;
using namespace grownups::test;

/// Routines and duels against every row of the tables measured from the games.
class MeasuredFightsTest : public QObject
{
    Q_OBJECT

    static Vitals vitalsIn(const Row& row, const QString& side)
    {
        return {row[side + "_level"].toInt(), row[side + "_hp"].toInt(),
                row[side + "_max_hp"].toInt()};
    }

    static QString inTableNotation(const Vitals& after, const Vitals& before)
    {
        return after.hp == 0 || (after.level == before.level && after.maxHp == before.maxHp)
                   ? QString::number(after.hp)
                   : QString("%1/%2/%3").arg(after.hp).arg(after.maxHp).arg(after.level);
    }

    /// Empty if the routine has the row's outcomes, and otherwise the first that differs.
    static QString mismatchIn(const Row& row, const Game& game, const Kit* attackerKit,
                              const Kit* defenderKit)
    {
        const Fighter attacker(game[idOf(game, row["attacker"])], attackerKit, game.rules.fights);
        const Fighter defender(game[idOf(game, row["defender"])], defenderKit, game.rules.fights);
        const Exchange start{vitalsIn(row, "attacker"), vitalsIn(row, "defender"),
                             row["in_hand"] == "0"};
        Budget budget;
        std::map<QString, double> differences;
        for (const RoutineOutcome& outcome :
             routineOddsOf({attacker, defender, game, row["hero_level"].toInt()}, start, budget)) {
            QString key = inTableNotation(outcome.attacker, start.attacker) + ','
                          + inTableNotation(outcome.defender, start.defender);
            if (outcome.attacker.hp > 0 && outcome.defender.hp > 0) {
                key += QString(',') + QString("mhk").at(static_cast<int>(outcome.end));
            }
            differences[key] += outcome.odds;
        }
        for (const QString& outcome : row["outcomes"].split(';')) {
            differences[outcome.section('=', 0, 0)] -= outcome.section('=', 1).toDouble();
        }
        for (const auto& [key, difference] : differences) {
            if (std::abs(difference) > 0.51e-12) {
                return QString("%1 is off by %2 in %3")
                    .arg(key)
                    .arg(difference)
                    .arg(row["line"].left(300));
            }
        }
        return {};
    }

    static Matchup matchupIn(const Row& row, const Game& game, GearKind gear)
    {
        const Vitals pet = vitalsIn(row, "pet");
        const Vitals foe = vitalsIn(row, "foe");
        return {.pet = Monster{.species = idOf(game, row["pet"]),
                               .level = pet.level,
                               .hp = pet.hp,
                               .maxHp = pet.maxHp},
                .foe = idOf(game, row["foe"]),
                .setup = {foe.level, foe.maxHp, foe.hp, {gear}, row["in_hand"] != "0"},
                .place = {.heroLevel = row["hero_level"].toInt()}};
    }

    static QByteArray complaint(const QString& column, double actual, const Row& row)
    {
        return QString("%1 is %2 in %3").arg(column).arg(actual).arg(row["line"]).toUtf8();
    }

private Q_SLOTS:
    void strike_data() { addNetHackRows(); }
    void strike()
    {
        const QList<Row> rows = measured(currentGame(), "strike");
        QCOMPARE(rows.size(), 500);
        for (const Row& row : rows) {
            QCOMPARE(mismatchIn(row, gameOf(currentGame()), nullptr, nullptr), QString());
        }
    }

    void armedStrike_data() { addNetHackRows(); }
    void armedStrike()
    {
        const QList<Row> rows = measured(currentGame(), "armed-strike");
        QCOMPARE(rows.size(), 38);
        for (const Row& row : rows) {
            Kit weapon{.toHit = row["to_hit"].toInt(),
                       .smallDamage = io::readDiceSum({}, row["small_damage"]),
                       .largeDamage = io::readDiceSum({}, row["large_damage"])};
            for (const QString& mark : row["marks"].split(' ', Qt::SkipEmptyParts)) {
                weapon.marks.set(fromWord<WeaponMark>(mark.toStdString()).value());
            }
            const Kit armor{.armorClass = row["defender_ac"].toInt(),
                            .magicCancellation = row["defender_mc"].toInt()};
            QCOMPARE(mismatchIn(row, gameOf(currentGame()), &weapon, &armor), QString());
        }
    }

    void duel_data() { addNetHackRows(); }
    void duel()
    {
        constexpr double rounding = 0.00005;
        const Game& game = gameOf(currentGame());
        const QList<Row> rows = measured(game.id, "duel");
        QVERIFY(rows.size() >= 149);
        for (const Row& row : rows) {
            const MatchupOdds answer = oddsOf(matchupIn(row, game, GearKind::None), game);
            QVERIFY2(answer.method() == DuelMethod::Exact, qPrintable(row["line"]));
            const double samples = row["samples"].toDouble();
            for (const DuelEnd end : allOf<DuelEnd>()) {
                const QString column = text::keyOf(end);
                const double odds = answer.odds.of(end);
                const double allowed =
                    std::max(20 / samples, 4 * std::sqrt(odds * (1 - odds) / samples) + rounding);
                QVERIFY2(std::abs(odds - row[column].toDouble()) <= allowed,
                         complaint(column, odds, row));
            }
            const auto fits = [&](const QString& figure, double mean, double cases) {
                return std::abs(mean - row["mean_" + figure].toDouble())
                       <= 4 * row["sd_" + figure].toDouble() / std::sqrt(cases) + rounding;
            };
            QVERIFY2(fits("bouts", answer.odds.meanBouts, samples),
                     complaint("bouts", answer.odds.meanBouts, row));
            QVERIFY2(fits("turns", answer.odds.meanTurns, samples),
                     complaint("turns", answer.odds.meanTurns, row));
            const double wins = samples * row["win"].toDouble();
            const double hpLeft = answer.odds.meanHpLeft().value_or(0);
            QVERIFY2(wins < 1000 || fits("hp_left", hpLeft, wins),
                     complaint("hp_left", hpLeft, row));
        }
    }

    void armedDuel_data() { addNetHackRows(); }
    void armedDuel()
    {
        const Game& game = gameOf(currentGame());
        const QList<Row> rows = measured(game.id, "armed");
        QCOMPARE(rows.size(), 42);
        for (const Row& row : rows) {
            const DuelOdds odds = oddsOf(matchupIn(row, game, GearKind::Usual), game).odds;
            for (const DuelEnd end : allOf<DuelEnd>()) {
                const QString column = text::keyOf(end);
                QVERIFY2(std::abs(odds.of(end) - row[column].toDouble()) <= 0.03,
                         complaint(column, odds.of(end), row));
            }
        }
    }
};

const bool addedMeasuredFightsTest = addSuite<MeasuredFightsTest>();
#include "measured_fights_test.moc"
