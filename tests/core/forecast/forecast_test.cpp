#include "core/forecast/chain_window.h"
#include "core/forecast/plan.h"
#include "core/forecast/sampling.h"
#include "core/forecast/trajectory.h"
#include "core/growth/outcomes.h"
#include "support/games.h"
#include "support/suite.h"

using namespace grownups;
using namespace grownups::test;

class ForecastTest : public QObject
{
    Q_OBJECT

    static bool near(double actual, double expected, double tolerance = 1e-9)
    {
        return std::abs(actual - expected) <= tolerance;
    }

    static Monster anyMonster(const Game& game, Random& random)
    {
        const auto& all = game.bestiary.all();
        const int level = random.roll(random.roll(4) == 1 ? 60 : 8) - 1;
        const int hp = std::max(1, (random.roll(5) == 1 ? 395 : level * 8) + random.roll(16) - 12);
        return {all[random.roll(static_cast<int>(all.size())) - 1].id,
                random.roll(2) == 1 ? Sex::Male : Sex::Female,
                level,
                hp,
                hp,
                random.roll(2) == 1};
    }

    static Prey anyPrey(Random& random)
    {
        Prey prey{.petOnly = random.roll(3) == 1};
        for (int count = random.roll(3); count > 0; --count) {
            prey.mix.add(random.roll(7) - 1, random.roll(3));
        }
        return prey;
    }

    using Joint = std::map<std::pair<Monster, int>, double>;

    static Joint slowStep(const Joint& before, const PlanStep& step, const Prey& prey,
                          const Game& game)
    {
        const bool toLevel = step.kind == killsUntil(Until::Level);
        const std::optional<Event> magic =
            step.isKills() ? std::nullopt : std::optional<Event>(event::Wraith{});
        Joint going = before;
        Joint done;
        for (int round = 0; round < (toLevel ? 450 : step.count) && !going.empty(); ++round) {
            Joint next;
            for (const auto& [state, odds] : going) {
                if (toLevel && (state.first.dead || state.first.level >= step.count)) {
                    done[state] += odds;
                    continue;
                }
                for (const auto& [monster, chance] : afterEvent(state.first, magic, prey, game)) {
                    next[{monster, state.second + (magic ? 0 : 1)}] += odds * chance;
                }
            }
            going = next;
        }
        return toLevel ? done : going;
    }

private Q_SLOTS:
    void measuredForecasts_data() { addMeasuredRows(); }
    void measuredForecasts()
    {
        const QList<Row> rows = currentTable("forecast");
        QVERIFY(rows.size() >= (gameFor({}).rules.circumstances.untamed ? 15 : 30));
        for (const Row& row : rows) {
            const Game game = gameFor(row);
            const Monster start = monsterFor(row, game);
            Prey prey;
            for (const QString& level : row["victim_levels"].split(',')) {
                prey.mix.add(level.toInt(), 1);
            }

            const OddsAfterKills after = oddsAfterKills(row["kills"].toInt(), start, prey, game);
            QVERIFY2(near(after.dead, row["p_dead"].toDouble(), 1e-11), qPrintable(row["species"]));
            QVERIFY(near(after.dead + after.level.total(), 1, 1e-12));
            for (const QString& entry : row["level_odds"].split(';', Qt::SkipEmptyParts)) {
                const double expected = entry.section('=', 1).toDouble();
                QVERIFY2(near(after.level.oddsOf(entry.section('=', 0, 0).toInt()), expected,
                              expected * 1e-10),
                         qPrintable(row["species"] + ' ' + entry));
            }
            const KillsToGoal forecast = killsTo({row["target_level"].toInt()}, start, prey, game);
            QCOMPARE(forecast.path.arrives(), row["mean_kills_to_target"] != "never");
            if (forecast.path.arrives()) {
                const double mean = row["mean_kills_to_target"].toDouble();
                QVERIFY2(near(forecast.kills.mean(), mean) && near(forecast.meanKills, mean),
                         qPrintable(row["line"]));
            } else {
                QVERIFY(near(forecast.kills.total(), forecast.path.chance)
                        && forecast.path.chance < 1);
            }
        }
    }

    void measuredMeansToTheCap_data() { addMeasuredRows(); }
    void measuredMeansToTheCap()
    {
        const Game game = gameFor({});
        const Prey prey{VictimMix::ofLevel(5)};
        for (const Row& row : currentTable("caps")) {
            const Monster start = typical(game, row["species"]);
            const Goal cap = goalOf({TargetKind::Cap}, {}, start, game);
            if (row["mean_kills_of_level_5"] == "never") {
                QVERIFY2(!meanKillsTo(cap, start, prey, game), qPrintable(row["species"]));
                continue;
            }
            const double expected = row["mean_kills_of_level_5"].toDouble();
            QVERIFY2(near(meanKillsTo(cap, start, prey, game).value_or(-1), expected),
                     qPrintable(row["species"]));
            QVERIFY2(near(killsTo(cap, start, prey, game).kills.mean(), expected),
                     qPrintable(row["species"]));
        }
    }

    void measuredVictims()
    {
        for (const GameId gameId : {nethack500, nethack367, nethack343}) {
            const QList<Row> rows = measured(gameId, "victims");
            QCOMPARE(rows.size(), 11);
            for (const Row& row : rows) {
                const VictimMix mix = VictimMix::ofFloor(
                    {row["depth"].toInt(), row["hero_level"].toInt()}, gameOf(gameId));
                for (const QString& entry : row["level_odds"].split(';')) {
                    const QStringList odds = entry.section('=', 1).split('/');
                    QVERIFY2(near(mix.oddsOf(entry.section('=', 0, 0).toInt()),
                                  odds[0].toDouble() / odds.value(1, "1").toDouble(), 1e-11),
                             qPrintable(entry));
                }
            }
        }
    }

    void theLittleDogsFigures()
    {
        const Game& game = gameOf(nethack500);
        const Monster dog = monsterOf(game, "little dog", 2, 9);
        const auto figures = [](const KillsToGoal& forecast) {
            return QString("%1 %2-%3 %4 %5")
                .arg(forecast.kills.mean(), 0, 'f', 9)
                .arg(forecast.path.kills.min)
                .arg(forecast.path.kills.max)
                .arg(forecast.kills.percentile(0.5))
                .arg(forecast.kills.percentile(0.9));
        };
        QCOMPARE(figures(killsTo(goalOf({}, {}, dog, game), dog, {VictimMix::ofLevel(2)}, game)),
                 "8.662094193 6-16 9 10");
        QCOMPARE(figures(killsTo({6}, dog, {VictimMix::ofFloor({3, 3}, game)}, game)),
                 "22.325050113 8-32 22 25");
    }

    void theChainEqualsTheOneEventRuleRepeated()
    {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            const Game game = inventedGame(random);
            const Monster start = anyMonster(game, random);
            const Prey prey = anyPrey(random);
            const int kills = random.roll(12);
            const auto odds = KillOdds::of({{start, 1}}, prey, game);
            odds->advanceBy(kills);
            const MonsterOdds fast = odds->byMonster();
            const Joint slow =
                slowStep({{{start, 0}, 1}}, {stepOf<event::Kill>, kills}, prey, game);
            QCOMPARE(fast.size(), slow.size());
            double total = 0;
            for (const auto& [state, chance] : slow) {
                QVERIFY(near(fast.at(state.first), chance, 1e-13));
                total += fast.at(state.first);
            }
            QVERIFY(near(total, 1, 1e-13));
            for (const ChainWindow::State& state : chainWindowOf({start, prey}, game).states) {
                double leaving = 0;
                for (const auto& move : state.moves) {
                    leaving += move.odds;
                }
                QVERIFY(near(leaving, 1, 1e-13));
            }
        }
    }

    void largeDiceEqualTheOneEventRuleEvenInTheTails()
    {
        const Game game = gameOf(nethack500);
        const Monster start{idOf(game, "large dog"), Sex::Male, 7, 3, 3};
        for (const int level : {8, 12, 26, 60}) {
            const Prey prey{VictimMix::ofLevel(level)};
            const auto odds = KillOdds::of({{start, 1}}, prey, game);
            odds->advanceBy(9);
            const MonsterOdds fast = odds->byMonster();
            const Joint slow = slowStep({{{start, 0}, 1}}, {stepOf<event::Kill>, 9}, prey, game);
            QCOMPARE(fast.size(), slow.size());
            for (const auto& [state, chance] : slow) {
                QVERIFY(near(fast.at(state.first) / chance, 1, 1e-12));
            }
        }
    }

    void plansEqualTheOneEventRuleRepeated()
    {
        Random random(4);
        int split = 0;
        for (int round = 0; round < 60; ++round) {
            const Game game = inventedGame(random);
            Monster start = anyMonster(game, random);
            start.level = random.roll(4);
            start.hp = start.maxHp = start.level * 8 - random.roll(4);
            start.onHomePlane = false;
            const Prey prey = anyPrey(random);
            Plan plan;
            Joint slow{{{start, 0}, 1}};
            for (int step = 0; step < 3; ++step) {
                const StepKind kind =
                    std::array{stepOf<event::Kill>, stepOf<event::Wraith>, killsUntil(Until::Level)}
                        .at((round + step * (1 + round % 2)) % 3);
                plan.push_back({kind, kind == killsUntil(Until::Level)
                                          ? start.level + random.roll(3)
                                          : random.roll(2)});
                slow = slowStep(slow, plan.back(), prey, game);
            }
            Distribution kills;
            MonsterOdds ends;
            for (const auto& [state, odds] : slow) {
                if (!state.first.dead) {
                    kills.add(state.second, odds);
                    ends[state.first] += odds;
                }
            }
            const PlanOutcome outcome = outcomeOf(plan, start, {prey}, game);
            QVERIFY(near(outcome.finished() + outcome.dead + outcome.stalled, 1, 1e-12));
            QCOMPARE(outcome.ends.size(), ends.size());
            for (const auto& [monster, odds] : ends) {
                QVERIFY(near(outcome.ends.at(monster), odds, 1e-12));
            }
            for (int count = 0; count < 60; ++count) {
                QVERIFY(near(outcome.kills.oddsOf(count), kills.oddsOf(count), 1e-12));
            }
            split += kills.range().max > kills.range().min ? 1 : 0;
        }
        QVERIFY(split > 10);
    }

    void aWraithCorpseAtTheCapIsALevelMore()
    {
        const Game& game = gameOf(nethack367);
        const Monster dog = typical(game, "little dog");
        const PlanSetting setting{{VictimMix::ofLevel(0)}};
        const PlanOutcome now =
            outcomeOf({{stepOf<event::Wraith>, 1}, {killsUntil(Until::Cap)}}, dog, setting, game);
        const PlanOutcome later =
            outcomeOf({{killsUntil(Until::Cap)}, {stepOf<event::Wraith>, 1}}, dog, setting, game);
        // Level 9 comes at 65 HP. From 8 HP that is 57 kills of 1 HP, less the corpse's d8.
        QVERIFY(near(now.kills.mean(), 57 - 4.5) && near(now.meanOf(&Monster::level), 9));
        QVERIFY(near(later.kills.mean(), 57) && near(later.meanOf(&Monster::level), 10));
    }

    void bandsAndChangesOfACertainCourse()
    {
        const Game& game = gameOf(nethack500);
        const Trajectory path =
            trajectoryOf(typical(game, "little dog"), 10, {VictimMix::ofLevel(0)}, game);
        QCOMPARE(path.points.at(20).maxHp.p5, 28);
        QCOMPARE(path.points.at(20).level.p95, 4);
        QCOMPARE(path.changes.size(), 2U);
        QCOMPARE(path.changes[0].medianKills, 17);
        QCOMPARE(path.changes[1].medianKills, 33);
    }

    void samplesSettleOnTheExactMeanAndKeepTheirFirstRuns()
    {
        const Game& game = gameOf(nethack500);
        const ForecastQuery query{monsterOf(game, "little dog", 2, 9),
                                  {VictimMix::ofFloor({3, 3}, game)},
                                  {TargetKind::Level, 6}};
        // The standard error of 10,000 runs is about 0.02.
        QVERIFY(near(sampleOf(10'000, Random(5), query, game).kills.mean(), 22.325, 0.1));
        QCOMPARE(sampleOf(100, Random(5), query, game).means[9].mean,
                 sampleOf(10, Random(5), query, game).kills.mean());
        QCOMPARE(
            sampleOf(100, Random(5), query, game, [](double share) { return share < 0.3; }).runs,
            30);
    }

    void theChainOfAForecastEndsAtItsGoal()
    {
        const Game& game = gameOf(nethack367);
        const Monster pup = typical(game, "little dog");
        const Prey prey{VictimMix::ofLevel(1)};
        // Levels 2 and 3 are enough, where kills could lead on to level 9.
        QCOMPARE(KillChain({{pup, 1}}, prey, game, Goal{3}).rungs().size(), 2U);
        QCOMPARE(KillChain(pup, prey, game).rungs().size(), 8U);
    }
};

const bool addedForecastTest = addSuite<ForecastTest>();
#include "forecast_test.moc"
