#include "core/growth/birth_odds.h"
#include "core/growth/game_overview.h"
#include "core/growth/outcomes.h"
#include "support/games.h"
#include "support/suite.h"

using namespace grownups;
using namespace grownups::test;

/// What must hold for any species that a user could make. The seeds are fixed.
class PropertyTest : public QObject
{
    Q_OBJECT

    static Monster anyMonster(const Game& game, Random& random)
    {
        Monster monster;
        monster.species =
            static_cast<SpeciesId>(random.roll(static_cast<int>(game.bestiary.size())) - 1);
        monster.sex = random.roll(2) == 1 ? Sex::Male : Sex::Female;
        monster.level = random.roll(random.roll(4) == 1 ? 128 : 25) - 1;
        monster.maxHp = random.roll(random.roll(8) == 1 ? 9999 : 8 * monster.level + 10);
        monster.hp = random.roll(monster.maxHp);
        monster.onHomePlane = random.roll(3) == 1;
        return monster;
    }

private Q_SLOTS:
    void outcomesAreLegalAndTheirOddsSumToOne()
    {
        Random random(1);
        for (int round = 0; round < 1500; ++round) {
            const Game game = inventedGame(random);
            const Monster before = anyMonster(game, random);
            const std::array<Event, 4> events{event::Kill{random.roll(30) - 1}, event::Potion{},
                                              event::Wraith{}, event::Jelly{}};
            const Event& event = events.at(round % 4);

            Fraction total;
            const std::vector<Outcome> outcomes = outcomesOf(before, event, game);
            for (const auto& [after, odds] : outcomes) {
                total += odds;
                QVERIFY(!after.dead || game.genocided.contains(after.species));
                if (after.dead) {
                    continue;
                }
                QVERIFY(after.species == before.species || !game.genocided.contains(after.species));
                QVERIFY(levelRange.contains(after.level) && after.level >= before.level);
                QVERIFY(round % 4 == 3 || after.level <= before.level + 1);
                QVERIFY(after.hp >= 1 && after.hp <= after.maxHp && hpRange.contains(after.maxHp));
                // Held at its limit, a monster gives back the one point that is above its
                // threshold.
                const int threshold = round % 4 == 0 ? thresholdOf(before, game).value : 0;
                const bool givesBack = before.maxHp == threshold + 1 && after.level == before.level;
                QVERIFY(after.maxHp >= std::min(before.maxHp - (givesBack ? 1 : 0), 400));
            }
            QVERIFY(total.isCertain());

            LuckyDice dice(random.fork(round));
            const Monster played = play(before, event, game, dice);
            QVERIFY(std::ranges::any_of(outcomes, [&](const Outcome& outcome) {
                return played.dead ? outcome.monster.dead : outcome.monster == played;
            }));
        }
    }

    void limitsAreWhereRandomPlayEnds()
    {
        Random random(2);
        std::set<Cap::Ending> endings;
        for (int round = 0; round < 300; ++round) {
            const Game game = inventedGame(random);
            const Monster start = anyMonster(game, random);
            for (const Route route : allOf<Route>()) {
                const Event event =
                    std::array<Event, 3>{event::Kill{127}, event::Wraith{}, event::Potion{}}.at(
                        indexOf(route));
                RandomDice dice(random.fork(round));
                Monster monster = start;
                for (int step = 0; step < (route == Route::Kills ? 4000 : 200) && !monster.dead;
                     ++step) {
                    monster = play(monster, event, game, dice);
                }

                const Cap limit = capBy(start, route, game);
                endings.insert(limit.ending);
                QCOMPARE(monster.dead, limit.ending == Cap::Ending::Dies);
                if (limit.ending == Cap::Ending::Loops) {
                    QCOMPARE(monster.level, 127);
                } else if (limit.ending == Cap::Ending::Stops) {
                    QCOMPARE(monster.level, limit.last.level);
                    QVERIFY(monster.species == limit.last.species);
                    QVERIFY(route != Route::Kills || monster.maxHp <= limit.last.maxHp);
                }
            }
        }
        QCOMPARE(endings.size(), 3U);
    }

    void newbornsFollowTheirOdds()
    {
        Random random(3);
        for (int round = 0; round < 60; ++round) {
            const Game game = inventedGame(random);
            const Species& species = game.bestiary.all().front();
            const Birthplace place{random.roll(60), random.roll(30), random.roll(3) == 1};
            const BirthOdds odds = birthOddsOf(species, place, game.rules);

            constexpr int samples = 1000;
            RandomDice dice(random.fork(round));
            double sum = 0;
            for (int sample = 0; sample < samples; ++sample) {
                const Monster newborn = rollNewborn(species, place, game.rules, dice);
                QVERIFY(odds.level.range.contains(newborn.level)
                        && odds.maxHp.range.contains(newborn.maxHp));
                QCOMPARE(newborn.hp, newborn.maxHp);
                sum += newborn.maxHp;
            }
            // No deviation exceeds half the range, so this is at least four standard errors.
            const double tolerance =
                2 * (odds.maxHp.range.max - odds.maxHp.range.min) / std::sqrt(samples);
            QVERIFY(std::abs(sum / samples - odds.maxHp.mean) <= tolerance);
        }
    }

    void goodLuckStaysGoodOnAnotherDie()
    {
        for (std::uint64_t seed = 0; seed < 500; ++seed) {
            LuckyDice dice{Random(seed)};
            QCOMPARE((LuckyDice(dice).roll(Die::Gain, 12) + 3) / 4,
                     LuckyDice(dice).roll(Die::Gain, 3));
        }
    }

    void capsThatAreKeptAfterAnEditAreThoseOfAFreshStart()
    {
        const auto check = [](const Game& game, const GameEdits& edits) {
            const GameOverview plain(game, {});
            const GameOverview edited(game, edits);
            QVERIFY(GameOverview(game, edits, &plain).caps == edited.caps);
            QVERIFY(GameOverview(game, {}, &edited).caps == plain.caps);
        };
        const auto withBaseLevel = [](const Game& game, SpeciesId species, int baseLevel) {
            GameEdits edits;
            editSpecies(edits, game, species, SpeciesField::BaseLevel, baseLevel);
            return edits;
        };
        Random random(7);
        for (int round = 0; round < 200; ++round) {
            const Game game = inventedGame(random);
            const SpeciesId one = anyMonster(game, random).species;
            check(game, withBaseLevel(game, one, random.roll(30)));
            check(game, {.genocided = std::set{one}});

            GameEdits relinked;
            const SpeciesId added =
                inventSpecies(relinked, game[anyMonster(game, random).species], "added");
            editSpecies(relinked, game, one, SpeciesField::GrowsInto, NextForm(added));
            check(game, relinked);
        }

        // Here the edit reaches back as far as any can, since every stride is a change of form.
        std::vector<Species> chain;
        for (std::uint32_t place = 0; place < 200; ++place) {
            chain.push_back({.id = SpeciesId{place}, .growsInto = SpeciesId{place + 1}});
        }
        chain.push_back({.id = SpeciesId{200}});
        const Game game{catalog().info(nethack500), Bestiary(chain)};
        for (const int baseLevel : {3, 60, 127}) {
            check(game, withBaseLevel(game, SpeciesId{180}, baseLevel));
        }
    }
};

const bool addedPropertyTest = addSuite<PropertyTest>();
#include "property_test.moc"
