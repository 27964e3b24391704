#include "core/fights/blow.h"
#include "core/fights/conflict.h"
#include "core/fights/floor_foes.h"
#include "core/fights/routine_cache.h"
#include "core/fights/row_solver.h"
#include "core/fights/turn_solver.h"
#include "support/games.h"
#include "support/suite.h"

using namespace grownups;
using namespace grownups::test;

/// Worked duels, and the fast solver against the rule that it is a shortcut for.
class DuelTest : public QObject
{
    Q_OBJECT

    static Matchup matchupOf(const Game& game, const QString& pet, int level, int hp,
                             const QString& foe, int foeLevel, int foeHp,
                             GearKind gear = GearKind::None)
    {
        return {.pet = monsterOf(game, pet, level, hp),
                .foe = idOf(game, foe),
                .setup = {foeLevel, foeHp, {}, {gear}}};
    }

    static QString digits(double value, int places = 6)
    {
        return QString::number(value, 'f', places);
    }

    static QString summary(const Matchup& matchup, const Game& game, const QList<DuelEnd>& ends)
    {
        const DuelOdds odds = oddsOf(matchup, game).odds;
        QStringList figures;
        for (const DuelEnd end : ends) {
            figures << digits(odds.of(end));
        }
        return figures.join(' ');
    }

    /// A species with small random dice, and every word that a fight reads among its choices.
    static Species randomFighter(Random& random, Species species)
    {
        const auto any = [&random](const auto& choices) {
            return choices.at(
                static_cast<std::size_t>(random.roll(static_cast<int>(choices.size())) - 1));
        };
        using enum Damage;
        const std::vector damages{
            Physical, Physical, Physical, Physical, Physical,  Physical,  Acid,
            Cold,     Cold,     Fire,     Poison,   DrainLife, DrainLife, DrainIntelligence,
            Paralyse, Petrify,  Digest,   Rust};
        species.speed = random.roll(30);
        species.armorClass = random.roll(12);
        species.magicResistance = random.roll(60);
        species.size = any(allOf<Size>());
        species.attacks = {{any(std::array{AttackKind::Bite, AttackKind::Claw, AttackKind::Weapon}),
                            any(damages), 1, random.roll(5)}};
        for (int more = random.roll(3) - 1; more > 0; --more) {
            species.attacks.push_back(
                {random.roll(3) == 1 ? AttackKind::Passive : any(allOf<AttackKind>()), any(damages),
                 random.roll(2), random.roll(2)});
        }
        species.traits = {};
        for (const Trait trait : {Trait::Regenerates, Trait::Warded, Trait::Unsolid,
                                  Trait::Headless, Trait::ThickHide}) {
            species.traits.set(trait, random.roll(4) == 1);
        }
        return species;
    }

    static const Game& gameFor(int round)
    {
        return gameOf(
            std::array{nethack343, nethack367, nethack500}.at(static_cast<std::size_t>(round % 3)));
    }

    static Duel randomDuel(Random& random, const Game& game, const Species& pet, const Species& foe)
    {
        const Kit* kit = random.roll(4) == 1 ? &game.kitsOf(idOf(game, "hobbit")).front() : nullptr;
        return {&game,
                {pet, nullptr, game.rules.fights},
                {foe, kit, game.rules.fights},
                random.roll(30),
                random.roll(3) == 1,
                random.roll(4) == 1};
    }

    /// One that is drained and also feeds on heat can have almost any maximum HP. Such duels may be
    /// over the budget, and then have no exact odds to check.
    static bool mayBeVast(const Duel& duel)
    {
        return std::ranges::any_of(
            std::array{duel.petStrikes(), duel.foeStrikes()}, [](const Pairing& pairing) {
                return feedsOnHeat(pairing) && pairing.attacker.deals(Damage::DrainLife);
            });
    }

    static VitalsOdds randomStarts(Random& random, int level)
    {
        VitalsOdds starts;
        for (const double chance : {0.75, 0.25}) {
            const int maxHp = 4 + random.roll(14);
            starts[{level, maxHp + 1 - random.roll(3), maxHp}] += chance;
        }
        return starts;
    }

    static DuelOdds everyWayOfOneDuel(const Duel& duel, const Vitals& pet, const Vitals& foe)
    {
        DuelOdds odds;
        EveryChance dice;
        do {
            const RolledDuel rolled = rollDuel(duel, pet, foe, dice);
            odds.add(rolled.end, dice.odds());
            odds.meanBouts += dice.odds() * rolled.bouts;
            odds.meanTurns += dice.odds() * rolled.turns;
            odds.hpLeftSum += rolled.end == DuelEnd::Win ? dice.odds() * rolled.pet.hp : 0;
        } while (dice.next());
        return odds;
    }

private Q_SLOTS:
    void kittenAgainstJackal()
    {
        for (const auto& [id, turns, hp] :
             {std::tuple(nethack367, "2.511948", "7.8993"), {nethack343, "2.631574", "7.8992"}}) {
            const DuelOdds odds =
                oddsOf(matchupOf(gameOf(id), "kitten", 2, 8, "jackal", 0, 3), gameOf(id)).odds;
            QVERIFY(odds.of(DuelEnd::Win) == 1);
            QCOMPARE(digits(odds.meanBouts), "3.402778");
            QCOMPARE(digits(odds.meanTurns), turns);
            QCOMPARE(digits(*odds.meanHpLeft(), 4), hp);
        }
    }

    void littleDogAgainstDwarf()
    {
        using enum DuelEnd;
        const auto against = [](GameId id, GearKind gear, bool isInHand = true) {
            Matchup matchup = matchupOf(gameOf(id), "little dog", 2, 8, "dwarf", 2, 9, gear);
            matchup.setup.hasWeaponInHand = isInHand;
            return summary(matchup, gameOf(id), {Win, Die, BreakOff, Undecided});
        };
        QCOMPARE(against(nethack343, GearKind::None), "0.907688 0.092312 0.000000 0.000000");
        QCOMPARE(against(nethack367, GearKind::None), "0.909824 0.090176 0.000000 0.000000");
        QCOMPARE(against(nethack500, GearKind::None), "0.714116 0.062195 0.223689 0.000000");
        QCOMPARE(against(nethack367, GearKind::Usual), "0.683699 0.275301 0.000000 0.041000");
        QCOMPARE(against(nethack367, GearKind::Usual, false),
                 "0.853261 0.105739 0.000000 0.041000");
        QCOMPARE(against(nethack500, GearKind::Usual), "0.487210 0.269057 0.201733 0.042000");
    }

    void vrockAgainstGremlin()
    {
        for (const auto& [id, bouts] :
             {std::pair(nethack367, "1.076023"), {nethack500, "1.279555"}}) {
            QCOMPARE(
                digits(oddsOf(matchupOf(gameOf(id), "vrock", 8, 36, "gremlin", 5, 1), gameOf(id))
                           .odds.meanBouts),
                bouts);
        }
    }

    /// A pet that cannot miss ends its duel within a few bouts, so the rolled duel itself can be
    /// listed.
    void theSolverIsExactlyTheRolledDuel()
    {
        Random random(3);
        for (int round = 0; round < 60; ++round) {
            const Game& game = gameFor(round);
            const Species pet{.speed = 12 + random.roll(12),
                              .attacks = {{AttackKind::Bite, Damage::Physical, 2, 2}}};
            Species foe = randomFighter(random, {});
            foe.armorClass = 30;
            foe.attacks.resize(1);
            if (round % 2 == 0) {
                foe.attacks.push_back({AttackKind::Passive, Damage::Acid, 1, 2});
            }
            const Duel duel{&game,
                            {pet, nullptr, game.rules.fights},
                            {foe, nullptr, game.rules.fights},
                            1,
                            round % 5 == 0,
                            round % 7 == 0};
            const Vitals petStart{3, 3 + random.roll(6), 9};
            const Vitals foeStart{random.roll(4), 2 + random.roll(3), 5};
            const DuelOdds listed = everyWayOfOneDuel(duel, petStart, foeStart);
            const DuelOdds solved = solveDuel(duel, {{petStart, 1}}, {{foeStart, 1}});
            for (const DuelEnd end : allOf<DuelEnd>()) {
                QVERIFY2(std::abs(listed.of(end) - solved.of(end)) < 1e-10,
                         QByteArray::number(round));
            }
            QVERIFY(std::abs(listed.meanBouts - solved.meanBouts) < 1e-9);
            QVERIFY(std::abs(listed.meanTurns - solved.meanTurns) < 1e-9);
            QVERIFY(std::abs(listed.hpLeftSum - solved.hpLeftSum) < 1e-9);
        }
    }

    /// The pet's first bite always hits, and leaves the foe 1 HP. Its second kills. If the foe
    /// answers in between, its own bite meets the pet's fire before it can explode.
    void aPassiveCanKillAFoeBeforeItExplodes()
    {
        const Game& game = gameOf(nethack367);
        const Attack bite{AttackKind::Bite, Damage::Physical, 1, 1};
        const Species pet{.speed = 12,
                          .armorClass = 30,
                          .attacks = {bite, {AttackKind::Passive, Damage::Fire, 9, 1}}};
        const Species foe{.speed = 12,
                          .armorClass = 30,
                          .attacks = {bite, {AttackKind::Explode, Damage::Physical, 20, 1}}};
        const Duel duel{
            &game, {pet, nullptr, game.rules.fights}, {foe, nullptr, game.rules.fights}};
        const Vitals petStart{20, 10, 10};
        const Vitals foeStart{20, 2, 2};
        const DuelOdds listed = everyWayOfOneDuel(duel, petStart, foeStart);
        const DuelOdds solved = solveDuel(duel, {{petStart, 1}}, {{foeStart, 1}});
        // It answers three times in four, and the fire fails once in three.
        QCOMPARE(listed.of(DuelEnd::Die), 0.25);
        for (const DuelEnd end : allOf<DuelEnd>()) {
            QCOMPARE(digits(solved.of(end)), digits(listed.of(end)));
        }
    }

    void theSolverAgreesWithRolledDuelsOfEditedSpecies()
    {
        constexpr int samples = 1500;
        Random random(16);
        EnumSet<DuelEnd> seen;
        for (int round = 0; round < 90; ++round) {
            const Species pet = randomFighter(random, {});
            const Species foe = randomFighter(random, {});
            const Duel duel = randomDuel(random, gameFor(round), pet, foe);
            const VitalsOdds pets = randomStarts(random, 3 + random.roll(4));
            const VitalsOdds foes = randomStarts(random, random.roll(5));
            DuelOdds solved;
            try {
                solved = solveDuel(duel, pets, foes, {1e-6});
            } catch (const OverBudget&) {
                QVERIFY2(mayBeVast(duel), QByteArray::number(round));
                continue;
            }
            const DuelOdds rolled = sampleDuels(
                duel, pets, foes, solved.meanTurns > 100 ? samples / 10 : samples, random.fork(1));
            const double cases = solved.meanTurns > 100 ? samples / 10 : samples;
            for (const DuelEnd end : allOf<DuelEnd>()) {
                const double odds = solved.of(end);
                QVERIFY2(std::abs(odds - rolled.of(end))
                             <= (4.5 * std::sqrt(cases * odds * (1 - odds)) + 3) / cases,
                         QByteArray::number(round));
                seen.set(end, seen.has(end) || odds > 0.05);
            }
        }
        QCOMPARE(seen.values().size(), enumCount<DuelEnd>);
    }

    void goingByRowsAgreesWithGoingByTurns()
    {
        Random random(5);
        int compared = 0;
        for (int round = 0; round < 400; ++round) {
            const Species pet = randomFighter(random, {});
            const Species foe = randomFighter(random, {});
            const Duel duel = randomDuel(random, gameFor(round), pet, foe);
            const VitalsOdds pets = randomStarts(random, 3 + random.roll(4));
            Budget budget;
            DuelChain chain;
            try {
                chain = chainOf(duel, pets, randomStarts(random, random.roll(5)), 1e-14, budget);
            } catch (const OverBudget&) {
                QVERIFY2(mayBeVast(duel), QByteArray::number(round));
                continue;
            }
            if (const std::optional<DuelOdds> byRows = solveByRows(chain, duel, {}, neverStop)) {
                const DuelOdds byTurns = solveByTurns(chain, duel, {}, neverStop);
                for (const DuelEnd end : allOf<DuelEnd>()) {
                    QVERIFY2(std::abs(byRows->of(end) - byTurns.of(end)) < 1e-10,
                             QByteArray::number(round));
                }
                QVERIFY(std::abs(byRows->meanBouts - byTurns.meanBouts) < 1e-8);
                QVERIFY(std::abs(byRows->meanTurns - byTurns.meanTurns) < 1e-8);
                QVERIFY(std::abs(byRows->hpLeftSum - byTurns.hpLeftSum) < 1e-8);
                ++compared;
            }
        }
        QVERIFY(compared > 100);
    }

    void aCachedRoutineIsTheRuleItself()
    {
        Random random(8);
        for (int round = 0; round < 300; ++round) {
            const Species pet = randomFighter(random, {});
            const Species foe = randomFighter(random, {});
            const Duel duel = randomDuel(random, gameFor(round), pet, foe);
            const Vitals attacker = tireless(5);
            const int maxHp = random.roll(40);
            const Vitals defender{random.roll(6) - 1, random.roll(maxHp), maxHp};
            std::map<std::pair<Vitals, Vitals>, double> difference;
            EveryChance dice;
            do {
                const Exchange end = makeRoutine(duel.petStrikes(), {attacker, defender}, dice);
                difference[{end.attacker, end.defender}] += dice.odds();
            } while (dice.next());
            Budget budget;
            RoutineCache(duel.petStrikes(), budget)
                .forEachOutcome(attacker, defender, [&](const RoutineOutcome& outcome) {
                    difference[{outcome.attacker, outcome.defender}] -= outcome.odds;
                });
            for (const auto& [end, odds] : difference) {
                QVERIFY2(std::abs(odds) < 1e-12, QByteArray::number(round));
            }
        }
    }

    /// It hits in one turn of 20, for 1 HP, so it wins if 1,000 such turns bring 50 hits or more.
    void aSlowDuelStillEndsAtTheLimitOfTurns()
    {
        const Game& game = gameOf(nethack367);
        const Species pet{.speed = 12, .attacks = {{AttackKind::Bite, Damage::Physical, 1, 1}}};
        const Species foe{.armorClass = -1};
        const Duel duel{
            &game, {pet, nullptr, game.rules.fights}, {foe, nullptr, game.rules.fights}};
        QCOMPARE(digits(solveDuel(duel, {{{3, 9, 9}, 1}}, {{{1, 50, 50}, 1}}).of(DuelEnd::Win), 4),
                 "0.5203");
    }

    void theShortcutForAHealingFoeAgreesWithTheSolver()
    {
        for (const GameId id : {nethack343, nethack367, nethack500}) {
            const Game& game = gameOf(id);
            for (const Matchup& matchup : {matchupOf(game, "dog", 5, 20, "imp", 4, 12),
                                           matchupOf(game, "warhorse", 7, 30, "imp", 3, 20),
                                           matchupOf(game, "large dog", 8, 60, "troll", 7, 32),
                                           matchupOf(game, "rothe", 6, 40, "quasit", 3, 14),
                                           matchupOf(game, "gremlin", 6, 30, "quasit", 6, 14)}) {
                Matchup anyHp = matchup;
                anyHp.setup = {.level = 2, .hp = 3};
                for (const Matchup& each : {matchup, anyHp}) {
                    const DuelOdds byTurns = oddsOf(each, game).odds;
                    const DuelOdds byAnswers = oddsOf(each, game, {.needsOnlyEnds = true}).odds;
                    for (const DuelEnd end : allOf<DuelEnd>()) {
                        QVERIFY(std::abs(byTurns.of(end) - byAnswers.of(end)) < 1e-10);
                    }
                }
            }
        }
        const Game& game = gameOf(nethack343);
        QVERIFY(oddsOf(matchupOf(game, "large dog", 8, 60, "troll", 7, 32), game,
                       {.needsOnlyEnds = true})
                    .odds.meanTurns
                == 0);
    }

    void aFollowedPetsDuelIsOverItsOdds()
    {
        const Game& game = gameOf(nethack500);
        Matchup matchup = matchupOf(game, "little dog", 2, 8, "soldier ant", 4, 14);
        const MonsterOdds states{{monsterOf(game, "little dog", 1, 7), 0.1},
                                 {monsterOf(game, "little dog", 3, 17), 0.2},
                                 {monsterOf(game, "little dog", 3, 24), 0.3},
                                 {monsterOf(game, "dog", 4, 25), 0.4}};
        double wins = 0;
        for (const auto& [pet, chance] : states) {
            matchup.pet = pet;
            wins += chance * oddsOf(matchup, game).odds.of(DuelEnd::Win);
        }
        matchup.pet = PossibleStates(states);
        const MatchupOdds mixed = oddsOf(matchup, game);
        QVERIFY(wins > 0.1 && std::abs(mixed.odds.of(DuelEnd::Win) - wins) < 1e-11);
        QCOMPARE(mixed.neverStarts, 0.1);
    }

    void pastTheBudgetItSamples()
    {
        const Game& game = gameOf(nethack367);
        const Matchup matchup = matchupOf(game, "large dog", 9, 72, "wraith", 6, 27);
        const MatchupOdds exact = oddsOf(matchup, game);
        const MatchupOdds sampled = oddsOf(matchup, game, {.limits = {.states = 500}});
        QCOMPARE(exact.method(), DuelMethod::Exact);
        QCOMPARE(sampled.method(), DuelMethod::Sampled);
        QVERIFY(std::abs(exact.odds.of(DuelEnd::Win) - sampled.odds.of(DuelEnd::Win)) < 0.02);
        QVERIFY(oddsOf(matchupOf(game, "troll", 10, 200, "troll", 10, 200), game,
                       {.limits = {.additions = 1}, .samples = 10})
                    .isSampled());
        QVERIFY_THROWS_EXCEPTION(WorkCancelled,
                                 oddsOf(matchup, game, {}, [](double) { return false; }));
    }

    void aDuelThatJustFitsIsNotGivenUp()
    {
        const Game& game = gameOf(nethack367);
        for (const char* pet : {"large dog", "warhorse"}) {
            for (const char* foe : {"blue jelly", "ochre jelly", "fire elemental", "troll"}) {
                const Duel duel = likeliestDuelOf(matchupOf(game, pet, 14, 112, foe, 6, 23), game);
                const auto stepsLeftOf = [&duel](std::int64_t steps) {
                    Budget budget(neverStop, {.steps = steps});
                    chainOf(duel, {{{14, 112, 112}, 1}}, {{{6, 23, 23}, 1}}, 1e-14, budget);
                    return budget.stepsLeft();
                };
                const std::int64_t needed = DuelLimits().steps - stepsLeftOf(DuelLimits().steps);
                QCOMPARE(stepsLeftOf(needed), 0);
                QVERIFY_THROWS_EXCEPTION(OverBudget, stepsLeftOf(needed - 1));
            }
        }
    }

    void speciesWithAnEffectLeftOutAreDoubtful()
    {
        for (const auto& [id, exactSpecies] :
             {std::pair(nethack343, 354), {nethack367, 351}, {nethack500, 350}}) {
            const Game& game = gameOf(id);
            Matchup matchup = matchupOf(game, "dog", 4, 20, "dog", 4, 20);
            QCOMPARE(std::ranges::count_if(game.bestiary.all(),
                                           [&](const Species& foe) {
                                               matchup.foe = foe.id;
                                               return std::ranges::none_of(
                                                   gapsIn(likeliestDuelOf(matchup, game), false),
                                                   &Gap::canDecide);
                                           }),
                     exactSpecies);
        }
        const Game& game = gameOf(nethack367);
        QVERIFY(
            oddsOf(matchupOf(game, "warhorse", 12, 80, "shopkeeper", 12, 50, GearKind::Usual), game)
                .isDoubtful());
    }

    void aHurtPetLeavesThePeacefulAlone()
    {
        const Game& game = gameOf(nethack367);
        Duel duel = likeliestDuelOf(matchupOf(game, "housecat", 6, 40, "watchman", 6, 27), game);
        QCOMPARE(reluctanceOf(duel, {6, 9, 40}, 6), std::nullopt);
        duel.foeIsPeaceful = true;
        QCOMPARE(reluctanceOf(duel, {6, 10, 40}, 6), std::nullopt);
        QCOMPARE(reluctanceOf(duel, {6, 9, 40}, 6), Reluctance::HurtAndFoePeaceful);
        for (const GameId id : {nethack343, nethack367, nethack500}) {
            for (const std::string& name : gameOf(id).rules.fights.sparedIfPeaceful) {
                QVERIFY(gameOf(id).bestiary.named(name));
            }
        }
    }

    void theFloorHasTheDangerousFirstAndTheSparedLast()
    {
        const Game& game = gameOf(nethack367);
        const FloorFoes foes =
            floorFoesOf(monsterOf(game, "little dog", 3, 17), {GearKind::None}, {6, 6}, game);
        const auto foe = [&](const QString& name) {
            return *std::ranges::find(foes, idOf(game, name), &FloorFoe::species);
        };
        QVERIFY(std::ranges::is_sorted(std::span(foes).first(20), std::greater(),
                                       &FloorFoe::deathChance));
        QVERIFY(foe("soldier ant").deathChance() > dangerousChance);
        QVERIFY(foe("newt").deathChance() < leastChanceShown);
        QVERIFY(
            std::ranges::is_partitioned(foes, [](const FloorFoe& each) { return !each.refusal; }));
        // A pet attacks up to its level + 1.
        QCOMPARE(foe("giant beetle").level, 5);
        QCOMPARE(foe("giant beetle").refusal->untilLevel, 4);
        // The blast can do 24, and a dog first has more than that, 25 HP, at level 4.
        QCOMPARE(foe("gas spore").refusal->reason, Reluctance::Threat);
        QCOMPARE(foe("gas spore").refusal->untilLevel, 4);
        QVERIFY(foe("floating eye").duel.isDoubtful());
    }

    void aRefusalEndsByThePetsOwnFormAndHp()
    {
        const Game& game = gameOf(nethack367);
        const auto untilLevel = [&game](const Matchup& matchup) {
            return refusalOf(matchup, stagesOf(matchup.pet.likeliest(), game), game)->untilLevel;
        };
        // Both have more HP than the passive can take, 30 and 8, so only the level holds them back.
        QCOMPARE(untilLevel(matchupOf(game, "kitten", 2, 40, "blue jelly", 4, 18)), 3);
        const Matchup drained = matchupOf(game, "large dog", 1, 60, "red mold", 3, 9);
        QCOMPARE(untilLevel(drained), 2);
        for (const StageOdds& stage : oddsByStage(drained, game)) {
            QCOMPARE(nameOf(game, stage.pet.species), "large dog");
        }
    }

    void aPetAboveItsCapHasOddsAtEveryLevel()
    {
        const Game& game = gameOf(nethack367);
        QStringList stages;
        for (const auto& [pet, duel] :
             oddsByStage(matchupOf(game, "warhorse", 14, 113, "troll", 14, 20), game)) {
            if (pet.level >= 10) {
                stages << QString("%1 %2 %3").arg(pet.level).arg(pet.hp).arg(duel.neverStarts);
            }
        }
        // Kills bring level 10 with 73 HP. It attacks foes up to one level above its own.
        QCOMPARE(stages.join(", "), "10 73 1, 11 83 1, 12 93 1, 13 103 0, 14 113 0");
    }

    void vastDiceAreSampledAndHaveAMean()
    {
        Game game = gameOf(nethack367);
        Species brute = game[idOf(game, "dog")];
        brute.attacks.assign(4, {AttackKind::Bite, Damage::Physical, 255, 255});
        game.bestiary.replace(brute);
        // At level 30 it never misses.
        QCOMPARE(*damagePerTurn(brute, 30, game), 4 * 255 * 128 * 16.0 / 12);
        QCOMPARE(
            oddsOf(matchupOf(game, "dog", 30, 50, "newt", 0, 1), game, {.samples = 10}).method(),
            DuelMethod::Sampled);
    }

    void damageATurn()
    {
        const Game& game = gameOf(nethack367);
        QVERIFY(!damagePerTurn(game[idOf(game, "flaming sphere")], 6, game));
        // It hits AC 5 with 13 faces of 20, for 2d4, and has 15 points of speed.
        QCOMPARE(*damagePerTurn(game[idOf(game, "large dog")], 9, game), 0.65 * 5 * 15 / 12);
        // Two claws of 1d6 hit with 9 in 20 and 9 in 21, and the hug of 2d8 needs both.
        QCOMPARE(*damagePerTurn(game[idOf(game, "owlbear")], 5, game),
                 3.5 * (9.0 / 20 + 9.0 / 21) + 9 * 9.0 / 20 * 9 / 21);
    }

    void conflictAndCorpses()
    {
        const Game& game = gameOf(nethack367);
        const Species& gremlin = game[idOf(game, "gremlin")];
        QCOMPARE(oddsOfGivingIn(gremlin, 5, 1, 10, game.rules.fights), Fraction(3, 4));
        QCOMPARE(oddsOfGivingIn(gremlin, 5, 8, 10, gameOf(nethack500).rules.fights),
                 Fraction(13, 20));
        QCOMPARE(oddsOfGivingIn(gremlin, 5, 30, 18, gameOf(nethack500).rules.fights),
                 Fraction(19, 20));
        QCOMPARE(oddsOfCorpse(gremlin, true, game.rules.fights), Fraction(1, 2));
    }
};

const bool addedDuelTest = addSuite<DuelTest>();
#include "duel_test.moc"
