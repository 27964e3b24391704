#include "core/growth/birth_odds.h"
#include "core/growth/caps.h"
#include "core/growth/outcomes.h"
#include "support/games.h"
#include "support/suite.h"

using namespace grownups;
using namespace grownups::test;

/// The rules that no measured table covers, against figures worked by hand.
class GrowthTest : public QObject
{
    Q_OBJECT

    const Game& m_nethack = gameOf(nethack500);
    const Game& m_hackem = gameOf(hackEm);

private Q_SLOTS:
    void petsStopGainingFromWraithsAtBasePlus15()
    {
        QCOMPARE(capBy(typical(m_nethack, "little dog"), Route::Wraiths, m_nethack).last.level, 21);
        const Cap pony = capBy(typical(m_nethack, "pony"), Route::Wraiths, m_nethack);
        QCOMPARE(pony.last.level, 22);
        QVERIFY(pony.caveat == Caveat::EatsNoMeat);

        const Monster full = monsterOf(m_nethack, "large dog", 21, 100);
        const auto asPet = outcomesOf(full, event::Wraith{}, m_nethack);
        QCOMPARE(asPet.size(), 1U);
        QVERIFY(asPet[0].monster == full && asPet[0].odds.isCertain());
        const auto wild = outcomesOf(full, event::Wraith{false}, m_nethack);
        QCOMPARE(wild.size(), 8U);
        QCOMPARE(wild[0].monster.level, 22);
    }

    void jellyMakesAQueen()
    {
        // Level 1 is lifted to 8, one below the queen's base; the gain then adds 1 to 8 HP.
        const auto outcomes =
            outcomesOf(monsterOf(m_nethack, "killer bee", 1, 4), event::Jelly{}, m_nethack);
        QCOMPARE(outcomes.size(), 8U);
        QCOMPARE(nameOf(m_nethack, outcomes[0].monster.species), "queen bee");
        QCOMPARE(outcomes[0].monster.level, 9);
        QCOMPARE(outcomes[0].monster.maxHp, 5);
        QCOMPARE(outcomesOf(monsterOf(m_nethack, "killer bee", 12, 4), event::Jelly{}, m_nethack)[0]
                     .monster.level,
                 13);

        const Monster dog = typical(m_nethack, "dog");
        QVERIFY(outcomesOf(dog, event::Jelly{}, m_nethack).at(0).monster == dog);
    }

    void caveats()
    {
        const auto caveat = [&](const char* name, const Event& event) {
            return caveatOf(typical(m_nethack, name), event, m_nethack);
        };
        QVERIFY(caveat("dog", event::Potion{}) == Caveat::AnimalDrinksNothing);
        QVERIFY(caveat("iron golem", event::Potion{}) == Caveat::MindlessDrinksNothing);
        QVERIFY(caveat("gray dragon", event::Potion{}) == Caveat::HandlessDrinksNothing);
        QVERIFY(!caveat("gnome", event::Potion{}));
        QVERIFY(!caveat("dog", event::Wraith{}));
        QVERIFY(!caveat("pony", event::Wraith{false}));
        QVERIFY(!caveat("killer bee", event::Jelly{}));
        QVERIFY(caveat("dog", event::Jelly{}) == Caveat::NoUseForJelly);
    }

    void aLoopHasNoCapButStopsAt127()
    {
        QVERIFY(capBy(typical(m_hackem, "crocodile"), Route::Kills, m_hackem).ending
                == Cap::Ending::Loops);
        QVERIFY(capBy(typical(m_hackem, "crocodile"), Route::Potions, m_hackem).ending
                == Cap::Ending::Loops);
        QVERIFY(capBy(typical(m_hackem, "crocodile"), Route::Wraiths, m_hackem).ending
                == Cap::Ending::Stops);
        const Monster after =
            outcomesOf(monsterOf(m_hackem, "giant crocodile", 127, 300), event::Potion{}, m_hackem)
                .at(0)
                .monster;
        QCOMPARE(after.level, 127);
        QCOMPARE(nameOf(m_hackem, after.species), "baby crocodile");
    }

    void genocideEndsTheChain()
    {
        Game game = m_nethack;
        game.genocided.insert(idOf(game, "large dog"));
        const Cap cap = capBy(typical(game, "little dog"), Route::Kills, game);
        QVERIFY(cap.ending == Cap::Ending::Dies);
        QCOMPARE(cap.last.level, 5);
        QCOMPARE(nameOf(game, cap.fatalForm), "large dog");
    }

    void rollsAreListedWithTheirOdds()
    {
        const Monster dog = monsterOf(m_nethack, "dog", 4, 31);
        const auto small = rollOptionsOf(dog, event::Kill{2}, m_nethack);
        QCOMPARE(small.size(), 3U);
        QCOMPARE(small[1].result.level, 5);
        QVERIFY(small[1].odds == Fraction(1, 3));

        const auto large = rollOptionsOf(dog, event::Kill{19}, m_nethack);
        QCOMPARE(large.size(), 2U);
        QVERIFY((large[1].total == Range{2, 20}) && large[1].odds == Fraction(19, 20));

        const Game& slashem = gameOf(slashEm);
        const auto twoDice = rollOptionsOf(typical(slashem, "gnome"), event::Potion{}, slashem);
        QCOMPARE(twoDice.size(), 9U);
        QVERIFY(twoDice.front().total.min == 2 && twoDice.front().odds == Fraction(1, 16));
        QVERIFY(twoDice[4].total.min == 6 && twoDice[4].odds == Fraction(1, 8));
    }

    void birthLevelFallsAtBase50()
    {
        Species species{.baseLevel = 49};
        QCOMPARE(typicalMonster(species, m_nethack.rules).level, 49);
        species.baseLevel = 50;
        QCOMPARE(typicalMonster(species, m_nethack.rules).level, 22);
        QCOMPARE(typicalMonster(species, m_nethack.rules).maxHp, 88);
        species.traits = {Trait::Golem};
        species.fixedHp = 70;
        const BirthOdds golem = birthOddsOf(species, {}, m_nethack.rules);
        QVERIFY((golem.level.range == Range{22, 22}) && (golem.maxHp.range == Range{70, 70}));
    }

    void variantsRollPlayerMonsters()
    {
        // SLASH'EM at depth 3, hero level 4: 2 + (0..2) + (0, 0, 1, 1).
        const Game& slashem = gameOf(slashEm);
        const BirthOdds wizard =
            birthOddsOf(slashem[idOf(slashem, "wizard")], {3, 4}, slashem.rules);
        QVERIFY((wizard.level.range == Range{2, 5}));
        QCOMPARE(wizard.level.mean, 3.5);
        QCOMPARE(wizard.maxHp.mean, 3.5 * (4.5 + 1.5));

        // Hack'EM at hero level 1: levels 1, 1, 1, 2, 3; the most is 3d9 = 27, and (135 + 1) / 4.
        const BirthOdds tough = birthOddsOf(m_hackem[idOf(m_hackem, "wizard")], {}, m_hackem.rules);
        QCOMPARE(tough.level.mean, 1.6);
        QVERIFY((tough.maxHp.range == Range{1, 34}));
    }

    void dragonsOnThePlanesHaveFullHp()
    {
        const BirthOdds dragon =
            birthOddsOf(m_nethack[idOf(m_nethack, "gray dragon")], {15, 5, true}, m_nethack.rules);
        QVERIFY((dragon.maxHp.range == Range{120, 120}));
    }

    void theGeneratorIsSplitMix64()
    {
        // The top halves of the algorithm's published outputs for seed 0.
        Random random(0);
        QCOMPARE(random.next(), 0xe220a839U);
        QCOMPARE(random.next(), 0x6e789e6aU);
    }
};

const bool addedGrowthTest = addSuite<GrowthTest>();
#include "growth_test.moc"
