#include "core/forecast/chain_window.h"
#include "core/forecast/forked_paths.h"
#include "core/forecast/kills_to_goal.h"
#include "core/forecast/plan.h"
#include "core/forecast/single_path.h"
#include "core/growth/birth_odds.h"
#include "core/growth/family_line.h"
#include "core/growth/outcomes.h"
#include "support/games.h"
#include "support/random_rules.h"
#include "support/suite.h"
#include "text/growth/cap_text.h"
#include "text/growth/reason_text.h"

#include <QTest>

using namespace grownups;
using namespace grownups::test;

/// What must hold under any rules that a user can set, in each family of games. The seeds are
/// fixed.
class EditedRulesTest : public QObject
{
    Q_OBJECT

    static Game anyGameOfThisFamily(Random& random)
    {
        Game game = inventedGame(random, currentGame());
        editRulesAtRandom(game.rules, random);
        return game;
    }

    /// Near its threshold, where most can happen.
    static Monster anyMonster(const Game& game, Random& random)
    {
        Monster monster{.species = static_cast<SpeciesId>(
                            random.roll(static_cast<int>(game.bestiary.size())) - 1),
                        .sex = random.roll(2) == 1 ? Sex::Male : Sex::Female,
                        .level = random.roll(random.roll(5) == 1 ? 128 : 14) - 1,
                        .maxHp = random.roll(90),
                        .onHomePlane = random.roll(4) == 1,
                        .tame = random.roll(2) == 1};
        monster.hp = monster.maxHp =
            hpRange.clamp(thresholdOf(monster, game).value + random.roll(40) - 20);
        return monster;
    }

    static Prey anyPrey(Random& random)
    {
        Prey prey{.petOnly = random.roll(3) == 1};
        for (int count = random.roll(2); count > 0; --count) {
            prey.mix.add(random.roll(12) - 1, random.roll(3));
        }
        return prey;
    }

    static bool near(double actual, double expected)
    {
        return std::abs(actual - expected) <= 1e-11 * std::max(1.0, expected);
    }

    static void addFamilies()
    {
        QTest::addColumn<QString>("game");
        for (const char* game :
             {"5.0.0", "evilhack", "splicehack", "fiqhack", "dnethack", "notdnethack"}) {
            QTest::newRow(game) << game;
        }
    }

private Q_SLOTS:
    void theOddsOfAnEventSumToOne_data() { addFamilies(); }

    void theOddsOfAnEventSumToOne()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const Game game = anyGameOfThisFamily(random);
            const Monster before = anyMonster(game, random);
            const Event event = eventOf(static_cast<EventKind>(round % 4), {random.roll(25) - 1});
            Fraction total;
            for (const auto& [after, odds] : outcomesOf(before, event, game)) {
                total += odds;
                QVERIFY(after.dead
                        || (levelRange.contains(after.level) && after.level >= before.level
                            && after.hp >= 1 && after.hp <= after.maxHp
                            && hpRange.contains(after.maxHp)));
            }
            QVERIFY(total.isCertain());

            // Each roll that is offered leads where it says, and has its reasons in words.
            total = {};
            for (const RollOption& option : rollOptionsOf(before, event, game)) {
                total += option.odds;
                Reasons reasons;
                LuckyDice dice(Random(0), option.faces);
                const Monster after = play(before, event, game, dice, &reasons);
                QVERIFY(after.level == option.result.level && after.maxHp == option.result.maxHp);
                QVERIFY(!reasons.empty()
                        && !text::ReasonText::sentences(reasons, game).join(' ').contains('%'));
            }
            QVERIFY(total.isCertain());
        }
    }

    void theForecastEqualsTheOneEventRuleRepeated_data() { addFamilies(); }

    void theForecastEqualsTheOneEventRuleRepeated()
    {
        Random random(2);
        for (int round = 0; round < 80; ++round) {
            const Game game = anyGameOfThisFamily(random);
            const Monster start = anyMonster(game, random);
            const Prey prey = anyPrey(random);
            const Goal goal{start.level + random.roll(2)};
            const KillsToGoal forecast = killsTo(goal, start, prey, game);
            const auto fast = KillOdds::of({{start, 1}}, prey, game);
            MonsterOdds slow{{start, 1}};
            double met = 0;
            for (int kills = 1; kills <= 5; ++kills) {
                MonsterOdds next;
                for (const auto& [monster, odds] : slow) {
                    for (const auto& [after, chance] : afterEvent(monster, {}, prey, game)) {
                        next[after] += odds * chance;
                        met += goal.isMetBy(after) && !goal.isMetBy(monster) ? odds * chance : 0;
                    }
                }
                slow = next;
                fast->advance();
                QVERIFY(near(forecast.kills.atMost(kills), met));
            }
            const MonsterOdds found = fast->byMonster();
            QCOMPARE(found.size(), slow.size());
            for (const auto& [monster, odds] : slow) {
                QVERIFY(near(found.at(monster), odds));
            }

            const KillPath& path = forecast.path;
            QVERIFY(near(forecast.kills.total(), path.chance));
            QVERIFY(path.ending != KillPath::Ending::Uncertain
                    || near(path.chance + path.death.value_or(KillPath::Miss()).odds
                                + path.standstill.value_or(KillPath::Miss()).odds,
                            1));
            const PlanOutcome plan =
                outcomeOf({{stepOf<event::Kill>, 1},
                           {killsUntil(Until::Level), levelRange.clamp(goal.level)}},
                          start, {prey}, game);
            QVERIFY(near(plan.finished() + plan.dead + plan.stalled, 1));
            for (const ChainWindow::State& state : chainWindowOf({start, prey}, game).states) {
                double leaving = 0;
                for (const auto& move : state.moves) {
                    leaving += move.odds;
                }
                QVERIFY(near(leaving, 1));
            }
        }
    }

    void everySearchEndsWhereTheBestKillsDo_data() { addFamilies(); }

    void everySearchEndsWhereTheBestKillsDo()
    {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            const Game game = anyGameOfThisFamily(random);
            const Monster start = anyMonster(game, random);
            const SpeciesCaps caps = capsFrom(start, game);
            for (const Route route : allOf<Route>()) {
                const Event event =
                    std::array<Event, 3>{event::Kill{127}, event::Wraith{}, event::Potion{}}.at(
                        indexOf(route));
                TopFaces dice;
                Monster monster = start;
                // Under a low ceiling each level starts again from few HP, which takes very long.
                const auto mostSteps = [&] {
                    return route != Route::Kills                  ? 200
                           : monster.level == caps.cap.last.level ? 20'000
                                                                  : 500'000;
                };
                for (int step = 0, still = 0; step < mostSteps() && still < 2; ++step) {
                    const Monster next = play(monster, event, game, dice);
                    still = next == std::exchange(monster, next) ? still + 1 : 0;
                }
                const Cap& cap = caps[route];
                QCOMPARE(monster.dead, cap.ending == Cap::Ending::Dies);
                QVERIFY(monster.dead
                        || monster.level
                               == (cap.ending == Cap::Ending::Loops ? 127 : cap.last.level));
                QVERIFY(!text::CapText::explanation(cap, route, game).contains('%'));
            }
            const FamilyLine line = lineOf(familyOf(start.species, familiesOf(game.bestiary)), game,
                                           ChosenForm::of(start));
            QVERIFY(line.find(start.species) != nullptr
                    && monsterAtLevel(line, 60, game).level <= 127);

            const Species& species = game[start.species];
            const Birthplace place{random.roll(60), random.roll(30), random.roll(3) == 1};
            const BirthOdds birth = birthOddsOf(species, place, game.rules);
            RandomDice dice(random.fork(round));
            const Monster newborn = rollNewborn(species, place, game.rules, dice);
            QVERIFY(birth.level.range.contains(newborn.level) && levelRange.contains(newborn.level)
                    && birth.maxHp.range.contains(newborn.maxHp));
        }
    }

    void hpThatNoLongerMattersChangesNoOdds()
    {
        Random random(5);
        for (int round = 0; round < 150; ++round) {
            Game game = inventedGame(random, fiqHack);
            if (round % 2 == 1) {
                editRulesAtRandom(game.rules, random);
            }
            const Monster start = anyMonster(game, random);
            const Prey prey{VictimMix::ofLevel(levelRange.clamp(start.level + random.roll(30)))};
            const Goal goal{start.level + random.roll(4)};
            const auto killsWith = [&](HpDetail detail) {
                return ForkedPaths({{start, 1}}, goal, prey, game, detail).kills(neverStop);
            };
            const KillsToGoal exact = killsWith(HpDetail::Exact);
            const KillsToGoal lumped = killsWith(HpDetail::WhileItMatters);
            QVERIFY(lumped.path.ending == exact.path.ending
                    && lumped.path.kills == exact.path.kills);
            QVERIFY(near(lumped.path.chance, exact.path.chance)
                    && near(lumped.meanKills, exact.meanKills));
        }
    }

    void theSinglePathAnswersAsTheGraphDoes()
    {
        Random random(4);
        std::set<KillPath::Ending> endings;
        for (int round = 0; round < 200; ++round) {
            Game game = inventedGame(random);
            editRulesAtRandom(game.rules, random);
            Monster start = anyMonster(game, random);
            start.tame = true;
            const Prey prey = anyPrey(random);
            const Goal goal{start.level + random.roll(3)};
            const KillsToGoal fast =
                SinglePath({{start, 1}}, goal, prey, game).kills(neverStop, Tails::Whole);
            const KillsToGoal general =
                ForkedPaths({{start, 1}}, goal, prey, game, HpDetail::Exact).kills(neverStop);
            endings.insert(fast.path.ending);
            QVERIFY(general.path.ending == fast.path.ending
                    && general.path.kills == fast.path.kills);
            QCOMPARE(general.path.last.level, fast.path.last.level);
            QVERIFY(near(general.meanKills, fast.meanKills));
            for (int kills = 0; kills <= fast.path.kills.max; ++kills) {
                QVERIFY(near(general.killsToEnd().oddsOf(kills), fast.killsToEnd().oddsOf(kills)));
            }
        }
        QCOMPARE(endings.size(), 4U);
    }
};

const bool addedEditedRulesTest = addSuite<EditedRulesTest>();
#include "edited_rules_test.moc"
