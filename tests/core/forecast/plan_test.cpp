#include "core/forecast/comparison.h"
#include "core/forecast/sampling.h"
#include "core/forecast/sweep.h"
#include "io/scenario/share_code.h"
#include "support/games.h"
#include "support/suite.h"

using namespace grownups;
using namespace grownups::test;

class PlanTest : public QObject
{
    Q_OBJECT

    // A victim of level 0 gives exactly 1 HP. A little dog of level 2 is a dog with 25.
    static Prey weakest() { return {VictimMix::ofLevel(0)}; }

    static PlanOutcome toADog(const Plan& plan)
    {
        const Game& game = gameOf(nethack500);
        const Monster pup = monsterOf(game, "little dog", 2, 8);
        return outcomeOf(plan, pup, {.prey = weakest(), .target = goalOf({}, {}, pup, game)}, game);
    }

    static QList<double> meanKills(const io::SavedWork& work)
    {
        QList<double> means;
        for (const ComparedPlan& plan : comparePlans(
                 catalog(), work.scenario, evaluate(catalog(), work.scenario, work.view))) {
            means << plan.outcome.kills.mean();
        }
        return means;
    }

    static void pin(io::SavedWork& work)
    {
        work.scenario.forecast.pinned.push_back(
            currentPlanOf(catalog(), work.scenario, evaluate(catalog(), work.scenario, work.view)));
    }

private Q_SLOTS:
    void theTargetIsThatOfThePlansStart()
    {
        const PlanStep rest{killsUntil(Until::Target)};
        QCOMPARE(toADog({rest}).kills.mean(), 17);
        // Two corpses make it a dog, and four a large dog. Neither has anything left to do.
        for (const int corpses : {2, 4}) {
            const PlanOutcome outcome = toADog({{stepOf<event::Wraith>, corpses}, rest});
            QCOMPARE(outcome.finished(), 1);
            QCOMPARE(outcome.kills.range().max, 0);
        }
    }

    void aCorpseSavesMoreKillsLaterThanNow()
    {
        const Game& game = gameOf(nethack500);
        const Monster pup = monsterOf(game, "little dog", 2, 8);
        const NowOrLater plans = nowOrLater(goalOf({}, {}, pup, game), pup, game).value();
        // Now it adds 4.5 HP on average. Later it follows the 9 kills to level 3.
        QCOMPARE(toADog(plans.now).kills.mean(), 12.5);
        QCOMPARE(toADog(plans.later).kills.mean(), 9);
        QVERIFY(!nowOrLater({3}, pup, game) && !nowOrLater({10}, pup, game));
    }

    void aDoomedMonsterHasItsKillsCounted()
    {
        Game game = gameOf(nethack500);
        const ForecastQuery query{monsterOf(game, "little dog", 2, 9), {VictimMix::ofLevel(2)}};
        const KillsToGoal growing = killsTo(query.goalIn(game), query.start, query.prey, game);
        game.genocided.insert(idOf(game, "dog"));
        const KillsToGoal dying = killsTo(query.goalIn(game), query.start, query.prey, game);
        QVERIFY(dying.path.dies() && dying.kills.isEmpty());
        QVERIFY(dying.killsLeft == growing.kills);
        QVERIFY(dying.path.kills == (Range{6, 16}));
        QCOMPARE(sampleOf(5, Random(1), {query.start, weakest()}, game).kills.oddsOf(16), 5);
        QCOMPARE(sweepOf({}, query, game).points.at(0).mean, 16);
    }

    void aPinnedPlanKeepsItsOwnSpeciesThroughAFile()
    {
        io::SavedWork work = io::SavedWork::fresh(catalog());
        const Game& game = gameOf(nethack500);
        Scenario& scenario = work.scenario;
        scenario.victims.one.level = 0;
        scenario.forecast.plan = {{killsUntil(Until::Target)}};
        pin(work);
        // From 8 HP it takes 33 for level 5.
        Species wolfhound = game[idOf(game, "dog")];
        wolfhound.baseLevel = 5;
        const SpeciesId own = inventSpecies(scenario.gameEdits(), wolfhound, "wolfhound");
        Species pup = game[idOf(game, "little dog")];
        pup.growsInto = own;
        storeSpecies(scenario.gameEdits(), game, pup);
        pin(work);
        QCOMPARE(meanKills(work), (QList<double>{25, 17, 25}));

        // The first pinned plan has no wolfhound, and takes this victim by its level.
        scenario.victims.one.species = SpeciesRef{nethack500, own};
        QCOMPARE(meanKills(work).at(1), 17);
        QVERIFY(io::ShareCode::read(io::ShareCode::write(work, catalog()), catalog()) == work);

        scenario.victims.one.species.reset();
        scenario.gameEdits() = {};
        QCOMPARE(meanKills(work), (QList<double>{17, 17, 25}));
        work.lesson.slides.push_back({work.scenario, work.view});
        QVERIFY(io::ScenarioFile::read(io::ScenarioFile::write(work, catalog()), catalog())
                == work);
    }

    void anEarlierOutcomeIsReusedOnlyWhileItHolds()
    {
        io::SavedWork work = io::SavedWork::fresh(catalog());
        Scenario& scenario = work.scenario;
        std::vector<ComparedPlan> plans;
        const auto meanAfterTheLast = [&] {
            plans =
                comparePlans(catalog(), scenario, evaluate(catalog(), scenario, work.view), plans);
            return plans.front().outcome.kills.mean();
        };
        meanAfterTheLast();
        // From 8 HP, a cap of 9 takes 65 HP and one of 12 takes 89.
        scenario.victims.one.level = 0;
        QCOMPARE(meanAfterTheLast(), 57);
        QCOMPARE(meanAfterTheLast(), 57);
        const Game& game = gameOf(nethack500);
        editSpecies(scenario.gameEdits(), game, idOf(game, "large dog"), SpeciesField::BaseLevel,
                    8);
        QCOMPARE(meanAfterTheLast(), 81);
    }

    void aPinnedPlanOfFormat1TakesTheEditsOfItsFile()
    {
        io::SavedWork work = io::ScenarioFile::read(R"({"format": "grownups", "format_version": 1,
            "scenario": {"victim": {"level": 0},
                "edits": {"5.0.0": {"changed": [{"name": "large dog", "base_level": 8}]}},
                "forecast": {"pinned": [{"game": "5.0.0", "plan": [{"kind": "kills-to-cap"}],
                    "start": {"species": "little dog", "level": 2, "max_hp": 8, "hp": 8}}]}}})",
                                                    catalog());
        // A cap of 12 takes 89 HP, and one of 9 takes 65.
        QCOMPARE(meanKills(work), (QList<double>{81, 81}));
        work.scenario.gameEdits() = {};
        QCOMPARE(meanKills(work), (QList<double>{57, 81}));
    }

    void leavingOutTheFarTailsMovesNoMeanOrPercentile()
    {
        const Game& game = gameOf(hackEm);
        const Monster start = monsterOf(game, "baby crocodile", 6, 24);
        for (const int level : {1, 4, 12, 30}) {
            const Prey prey{VictimMix::ofLevel(level)};
            const Distribution whole = killsTo({50}, start, prey, game).kills;
            const Distribution likely =
                killsTo({50}, start, prey, game, neverStop, Tails::Likely).kills;
            QVERIFY(likely.range().max < whole.range().max);
            QCOMPARE(likely.mean(), meanKillsTo({50}, start, prey, game).value());
            for (const double share : {0.05, 0.25, 0.5, 0.75, 0.95}) {
                QCOMPARE(likely.percentile(share), whole.percentile(share));
            }
        }
    }
};

const bool addedPlanTest = addSuite<PlanTest>();
#include "plan_test.moc"
