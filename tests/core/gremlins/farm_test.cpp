#include "core/gremlins/clearing.h"
#include "core/gremlins/farm.h"
#include "core/gremlins/legion.h"
#include "support/games.h"
#include "support/suite.h"

using namespace grownups;
using namespace grownups::test;

/// Farming a colony, clearing it and polymorphing it.
class FarmTest : public QObject
{
    Q_OBJECT

    static GremlinSetup setupIn(GameId id)
    {
        return GremlinSetup::in(std::make_shared<const Game>(gameOf(id)), catalog());
    }

    /// So many gremlins of 1 HP.
    static Colony frailColony(GameId id, int gremlins, Attitude attitude = Attitude::Hostile)
    {
        return {setupIn(id),
                {.founders = gremlins, .hp = 1, .maxHp = 1, .attitude = attitude},
                Random(1)};
    }

private Q_SLOTS:
    void withoutConflictTheFarmGivesItsFirstHpAndDiesOut()
    {
        // 23 HP make 23 gremlins. The hero kills 10, 10 and then 1, to leave 2.
        const FarmPlan plan{
            setupIn(nethack367), {}, {.conflictTurns = 0, .harvest = 10, .stock = 2}};
        const FarmRun run = runFarm(plan, Random(1));
        QCOMPARE(run.counts[99].population, 23);
        QCOMPARE(run.counts[100].population, 13);
        QCOMPARE(run.counts.back().population, 2);
        QCOMPARE(run.counts.back().harvested, 21);
        QCOMPARE(run.counts.back().killedInConflict, 0);
        // Each is worth 36, and a clone half of that from the 21st death on.
        QCOMPARE(run.counts.back().experience, 20 * 36 + 18);
        QCOMPARE(run.counts.back().sacrifices, run.counts.back().corpses);
        QVERIFY(run.spentAt && *run.spentAt < 99);
    }

    void conflictFeedsTheFarm()
    {
        const FarmPlan plan{
            setupIn(nethack367), {}, {.roundTurns = 100, .conflictTurns = 1, .harvest = 0}};
        double corpses = 0;
        double deaths = 0;
        for (std::uint64_t luck = 0; luck < 6; ++luck) {
            const FarmRun run = runFarm(plan, Random(luck));
            QVERIFY(!run.spentAt);
            QVERIFY(run.counts[farmTurns - 1].population > 23);
            QCOMPARE(run.counts.back().experience, 0);
            corpses += run.counts.back().corpses;
            deaths += run.counts.back().killedInConflict;
        }
        QVERIFY(std::abs(corpses / deaths - 0.5) < 4 * std::sqrt(0.25 / deaths));
    }

    void oldCorpsesAreNoSacrifices()
    {
        // Conflict never stops, so nearly all have killed each other long before the hero comes.
        const FarmPlan plan{
            setupIn(nethack367),
            {.founders = 20, .hp = 1, .maxHp = 1, .poolPercent = 0},
            {.roundTurns = 500, .conflictTurns = 500, .crowdPercent = 100, .harvest = 0}};
        const FarmCount end = runFarm(plan, Random(2)).counts.back();
        QCOMPARE(end.population, 1);
        QVERIFY(end.corpses > 0);
        QCOMPARE(end.sacrifices, 0);
    }

    void in500ConflictNeedsAHeroOfSomeStanding()
    {
        // Charisma 3 and level 1 are not more than a gremlin's level of 5.
        FarmPlan plan{setupIn(nethack500), {}, {.conflictTurns = 1, .charisma = 3, .harvest = 0}};
        QCOMPARE(runFarm(plan, Random(1)).counts.back().killedInConflict, 0);
        plan.heroLevel = 10;
        QVERIFY(runFarm(plan, Random(1)).counts.back().killedInConflict > 0);
    }

    void aVrockClearsFrailGremlins()
    {
        const Game& game = gameOf(nethack367);
        const Clearing clearing =
            clearingOf(monsterOf(game, "vrock", 8, 36), frailColony(nethack367, 10), 1);
        QCOMPARE(QString::number(clearing.bouts, 'f', 5), "10.76023");
        QCOMPARE(clearing.kills, 10.0);
        QCOMPARE(clearing.deathsPerDuel, 0.0);
        // A large dog hits with 7 faces of 20, and has 15 points of speed.
        QCOMPARE(QString::number(
                     clearingOf(monsterOf(game, "large dog", 6, 41), frailColony(nethack367, 7), 1)
                         .turns,
                     'f', 4),
                 "16.0000");
    }

    void aHurtPetRestsBeforeItClearsThem()
    {
        Monster dog = monsterOf(gameOf(nethack500), "dog", 4, 25);
        dog.hp = 1;
        QVERIFY(!clearingOf(dog, frailColony(nethack500, 3), 1).refusal);
    }

    void aYoungPetWillNotClearThem()
    {
        for (const auto& [id, level] : {std::pair(nethack367, 4), {nethack500, 3}}) {
            QCOMPARE(clearingOf(typical(gameOf(id), "kitten"), frailColony(id, 3), 1)
                         .refusal->untilLevel,
                     level);
        }
    }

    void theLegionTakesNewFormsAtFullHp()
    {
        const Game& game = gameOf(nethack367);
        const Legion legion = legionOf(frailColony(nethack367, 20, Attitude::Tame),
                                       {.place = {12, 10}}, {idOf(game, "red dragon")}, Random(1));
        QCOMPARE(QString::number(legion.unchanged / 20, 'f', 6), "0.236452");
        QCOMPARE(QString::number(legion.kept / 20, 'f', 6), "0.002807");
        QCOMPARE(legion.dead, 0.0);
        QCOMPARE(legion.rolled.size(), 20U);
        QVERIFY(legion.rolled.front().monster.hp > 1);
        for (const Legion::Recruit& recruit : legion.rolled) {
            QCOMPARE(recruit.monster.hp, recruit.monster.maxHp);
        }
    }
};

const bool addedFarmTest = addSuite<FarmTest>();
#include "farm_test.moc"
