#include "core/forecast/chain_window.h"
#include "core/forecast/sampling.h"
#include "core/growth/number_line.h"
#include "core/growth/tries.h"
#include "support/games.h"
#include "support/suite.h"

#include <cmath>

using namespace grownups;
using namespace grownups::test;

class ChanceTest : public QObject
{
    Q_OBJECT

    static constexpr event::Kill withSixSides{{5, {}}};

    /// A little dog of level 2 that has rolled these faces of an ordinary die.
    static Results dogAfter(int hp, const std::vector<int>& faces)
    {
        RosterMonster dog{.id = MonsterId{1},
                          .game = nethack500,
                          .start = monsterOf(gameOf(nethack500), "little dog", 2, hp)};
        ViewState view{.selection = {.subject = dog.id}};
        for (std::uint32_t id = 2; const int face : faces) {
            view.selection.entry = EntryId{id};
            dog.history.push_back({EntryId{id++}, EventChoice{withSixSides, ChosenRoll{face}}});
        }
        return evaluate(catalog(), {.game = nethack500, .roster = {dog}, .idsUsed = 99}, view);
    }

private Q_SLOTS:
    void rollsThatAreCutOffShareOneHop()
    {
        const NumberLine line = numberLineOf(dogAfter(8, {3, 3}), withSixSides);
        QCOMPARE(line.trail.size(), 2U);
        QVERIFY(line.trail[1].face == 3 && line.trail[1].before.maxHp == 11);
        QVERIFY(line.now.maxHp == 14 && line.threshold == 16 && line.sides == 6);
        QCOMPARE(line.hops.size(), 3U);
        QVERIFY(line.hops[1].result.maxHp == 16 && !line.hops[1].gainsLevel);
        QVERIFY((line.hops[2].faces == Range{3, 6} && line.hops[2].result.maxHp == 17));
        QVERIFY(line.oddsOfLevel() == Fraction(2, 3) && line.sidesThatGainLevel() == 4);
    }

    void triesApproachTheExactChanceAndKeepTheirLuck_data() { addGameRows(); }

    void triesApproachTheExactChanceAndKeepTheirLuck()
    {
        const Game& game = gameOf(currentGame());
        Monster dog = typical(game, "little dog");
        dog.hp = dog.maxHp = thresholdOf(dog, game).value - 2;
        const auto tally = [&](int count) {
            Tries tries;
            addRolled(tries, count);
            return tallyOf(tries, Random(3), dog, withSixSides, game);
        };
        double exact = 0;
        for (const auto& [after, odds] : afterEvent(dog, {}, {VictimMix::ofLevel(5)}, game)) {
            exact += after.level > dog.level ? odds : 0;
        }
        const TryTally many = tally(20'000);
        QCOMPARE(many.count(), 10'000);
        // Four standard errors are at most 0.02.
        QVERIFY(std::abs(many.levelUps() / 10'000.0 - exact) < 0.02);
        QCOMPARE(tally(7).tries[6].total, many.tries[6].total);
    }

    void realDiceCountOnlyForTheirOwnDie()
    {
        const Game& game = gameOf(nethack500);
        const Monster dog = monsterOf(game, "little dog", 2, 14);
        Tries tries;
        addEntered(tries, {1, 2, 3, 6, 6}, 6);
        const TryTally tally = tallyOf(tries, Random(1), dog, withSixSides, game);
        QVERIFY(tally.levelUps() == 3 && tally.entered() == 5 && tally.totals().oddsOf(6) == 2);
        QCOMPARE(tally.exactOdds.oddsOf(4), 1.0 / 6);
        QCOMPARE(tallyOf(tries, Random(1), dog, event::Kill{{7, {}}}, game).count(), 0);
        addRolled(tries, 1);
        addEntered(tries, {8}, 8);
        QCOMPARE(*tries.faces, (std::vector{0, 8}));
    }

    void theChainStandsStillWhileItIsWalked()
    {
        const auto windowAfter = [](const std::vector<int>& faces) {
            const Results dog = dogAfter(11, faces);
            return chainWindowOf({dog.monster(), {VictimMix::ofLevel(5)}}, dog.game(),
                                 {ChainSpan::OneLevel, trailOf(dog, 30)});
        };
        // The states have 11 to 17 HP.
        const ChainWindow arrived = windowAfter({2, 6});
        QVERIFY(arrived.states.size() == 7 && arrived.current == 6);
        QVERIFY(arrived.walked[1].from == 2 && arrived.walked[1].face == 6);
        QVERIFY(arrived.states[6].isEnd && arrived.states[6].oddsTo(6) == 1);
        const ChainWindow next = windowAfter({2, 6, 1});
        QVERIFY(next.states.front().monster.maxHp == 17 && next.current == 1);
    }

    void theBandIsTwoStandardErrors()
    {
        // From 15 HP a coin takes one kill or two, so the deviation is a half.
        const Game& game = gameOf(nethack500);
        const KillsToGoal forecast = killsTo({.level = 3}, monsterOf(game, "little dog", 2, 15),
                                             {VictimMix::ofLevel(1)}, game);
        QCOMPARE(likelyErrorOfMean(forecast, 1), 1.0);
        QCOMPARE(likelyErrorOfMean(forecast, 100), 0.1);
    }

    void aRunNotesItsDice()
    {
        const Game& game = gameOf(nethack500);
        const ForecastQuery query{
            monsterOf(game, "little dog", 2, 8), {VictimMix::ofLevel(5)}, {TargetKind::NextLevel}};
        const Sample sample = sampleOf(5, Random(2), query, game);
        const int all = std::reduce(sample.lastRolls.begin(), sample.lastRolls.end());
        QCOMPARE(std::ssize(sample.lastRolls), sample.lastKills);
        QVERIFY(8 + all > 16 && 8 + all - sample.lastRolls.back() <= 16);
    }
};

const bool addedChanceTest = addSuite<ChanceTest>();
#include "chance_test.moc"
