#include "core/odds/dice.h"
#include "support/suite.h"

#include <QTest>

using namespace grownups;
using namespace grownups::test;

class DiceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSecondRollOfOneDieHasLuckOfItsOwn()
    {
        std::map<std::pair<int, int>, int> pairs;
        for (int seed = 0; seed < 3600; ++seed) {
            LuckyDice dice{Random(seed)};
            const int first = dice.roll(Die::Gain, 6);
            ++pairs[{first, dice.roll(Die::Gain, 6)}];
        }
        // Each of the 36 pairs is due 100 times, give or take 10.
        QCOMPARE(pairs.size(), 36U);
        for (const auto& [faces, count] : pairs) {
            QVERIFY(count > 60 && count < 140);
        }
    }

    void oneDieIsUnmovedByTheRollsOfAnother()
    {
        LuckyDice busy(Random(5));
        LuckyDice idle(Random(5));
        busy.roll(Die::Gain, 6);
        busy.roll(Die::Gain, 6);
        QCOMPARE(busy.roll(Die::Healing, 1'000'000), idle.roll(Die::Healing, 1'000'000));
    }

    void oddsTooFineForAFractionAreRefused()
    {
        EveryRoll dice;
        for (int attack = 0; attack < 5; ++attack) {
            for (const int sides : {20, 6, 6, 6, 6}) {
                dice.roll(Die::Gain, sides);
            }
        }
        QVERIFY_THROWS_EXCEPTION(std::overflow_error, dice.odds());
        Fraction tiny(1, 4'000'000'007);
        QVERIFY_THROWS_EXCEPTION(std::overflow_error, tiny * tiny);
        QVERIFY_THROWS_EXCEPTION(std::overflow_error, tiny += Fraction(1, 4'000'000'009));
        tiny += tiny;
        QVERIFY(tiny == Fraction(2, 4'000'000'007));
    }
};

const bool addedDiceTest = addSuite<DiceTest>();
#include "dice_test.moc"
