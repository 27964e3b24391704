#include "core/pets/pet_state.h"
#include "support/games.h"
#include "support/suite.h"

#include <cmath>

using namespace grownups;
using namespace grownups::test;

/// Plays a monster with dice that the follower never sees, and tells it only what a player would.
class HiddenDiceTest : public QObject
{
    Q_OBJECT

    struct Life {
        Monster truth;
        PetState known;
    };

    static int levelFrom(const VictimMix& mix, Random& random)
    {
        double left = (random.roll(1'000'000) - 0.5) / 1e6;
        int level = 0;
        for (; level < mix.highest() && left > mix.oddsOf(level); ++level) {
            left -= mix.oddsOf(level);
        }
        return level;
    }

    static Life live(const Game& game, const QString& name, Random& random)
    {
        const Scenario scenario{.game = game.id};
        const SpeciesFinder finder(catalog(), scenario, game);
        const Birthplace place{random.roll(6), random.roll(5)};
        RandomDice dice(random.fork(random.roll(1'000'000)));
        const Monster newborn = rollNewborn(game[idOf(game, name)], place, game.rules, dice);
        Life life{newborn, firstStateOf(typical(game, name), place, false, game)};
        const auto tell = [&](const Observation& observation) {
            life.known = afterSeeing(observation, life.known, finder);
        };
        // Some games say when a pet grows up. In the others the player looks now and then.
        const bool announcesGrowing = random.roll(2) == 1;
        for (int events = random.roll(12); events > 0; --events) {
            const SpeciesId before = life.truth.species;
            const int sort = random.roll(10);
            if (sort == 10) {
                life.truth = play(life.truth, event::Potion(), game, dice);
                tell(seen::Events{.kind = eventKind<event::Potion>});
            } else if (sort == 9) {
                const VictimMix mix =
                    Prey{VictimMix::ofFloor(place, game), true}.at(life.truth, game);
                life.truth = play(life.truth, event::Kill{levelFrom(mix, random)}, game, dice);
                tell(seen::Events());
            } else if (sort == 1) {
                life.truth = play(life.truth, event::Wraith(), game, dice);
                tell(seen::Events{.kind = eventKind<event::Wraith>});
            } else if (sort <= 4) {
                const SpeciesId victim = idOf(game, sort == 2 ? "jackal" : "rothe");
                const int level = rollNewborn(game[victim], place, game.rules, dice).level;
                life.truth = play(life.truth, event::Kill{level}, game, dice);
                tell(seen::Events{.victim = SpeciesRef{game.id, victim}});
            } else {
                life.truth = play(life.truth, event::Kill{sort - 3}, game, dice);
                tell(seen::Events{.victimLevel = sort - 3});
            }
            if (announcesGrowing) {
                tell(seen::Form{{game.id, life.truth.species}, {}, life.truth.species != before});
            } else if (random.roll(3) == 1) {
                tell(seen::Form{{game.id, life.truth.species}});
            }
            if (life.known.fit != Fit::Fits) {
                break;
            }
        }
        return life;
    }

private Q_SLOTS:
    void theTruthIsAlwaysPossible_data() { addGameRows(); }

    void theTruthIsAlwaysPossible()
    {
        const Game& game = gameOf(currentGame());
        Random random(15);
        for (int run = 0; run < 60; ++run) {
            const auto [truth, known] =
                live(game, std::array{"kitten", "pony", "gnome"}.at(run % 3), random);
            QCOMPARE(known.fit, Fit::Fits);
            QVERIFY(known.states.odds().contains(unhurt(truth)));
            QVERIFY(known.states.odds().at(unhurt(truth)) > 0);
            QCOMPARE(totalOf(known.states.odds()), 1.0);
        }
    }

    void aReadingFindsTheKillsThatWereNotSeen_data() { addGameRows(); }

    void aReadingFindsTheKillsThatWereNotSeen()
    {
        const Game& game = gameOf(currentGame());
        const Scenario scenario{.game = game.id};
        const Prey prey{VictimMix::ofLevel(4)};
        Random random(17);
        for (int run = 0; run < 20; ++run) {
            auto [truth, known] = live(game, "kitten", random);
            RandomDice dice(random.fork(run));
            const int unseen = random.roll(6);
            for (int kill = 0; kill < unseen; ++kill) {
                truth = play(truth, event::Kill{4}, game, dice);
            }
            known = afterSeeing(seen::Reading{{truth.level, truth.hp, truth.maxHp}}, known,
                                {catalog(), scenario, game}, prey);
            QVERIFY(known.fit == Fit::Fits || known.fit == Fit::AfterUnseenKills);
            QVERIFY(known.unseenKills <= unseen && known.states.odds().contains(unhurt(truth)));
        }
    }

    void statedChancesComeTrueThatOften_data() { addGameRows(); }

    /// Every claim "at most so many HP" goes into a bin by its chance. One claim is drawn from each
    /// run, so that they are independent, and each bin must be within four standard deviations.
    void statedChancesComeTrueThatOften()
    {
        struct Bin {
            double expected = 0;
            double variance = 0;
            int cameTrue = 0;
        };
        const Game& game = gameOf(currentGame());
        Random random(16);
        std::array<Bin, 4> bins;
        for (int run = 0; run < 500; ++run) {
            const auto [truth, known] = live(game, "little dog", random);
            const Distribution hp = known.states.oddsOf(&Monster::maxHp);
            const int most = hp.percentile(random.roll(19) / 20.0);
            const double chance = hp.atMost(most);
            Bin& bin = bins.at(std::min(3, int(chance * 4)));
            bin.expected += chance;
            bin.variance += chance * (1 - chance);
            bin.cameTrue += truth.maxHp <= most ? 1 : 0;
        }
        for (const auto& [expected, variance, cameTrue] : bins) {
            QVERIFY2(std::abs(cameTrue - expected) <= 4 * std::sqrt(variance) + 1e-6,
                     qPrintable(QString("%1 against %2").arg(cameTrue).arg(expected)));
        }
        QVERIFY(bins[1].variance > 5);
    }
};

const bool addedHiddenDiceTest = addSuite<HiddenDiceTest>();
#include "hidden_dice_test.moc"
