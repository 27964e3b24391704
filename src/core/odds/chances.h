#pragma once

#include "core/odds/fraction.h"
#include "core/odds/random.h"

#include <map>
#include <vector>

namespace grownups {

/// Dice for rules that roll too many to go through face by face. Such a rule asks only whether
/// something happens and what some dice add up to, so listing it takes one run for each answer.
class Chances
{
public:
    virtual ~Chances() = default;
    /// True so many times out of so many: never below 1, and always from `outOf` on.
    virtual bool happens(int times, int outOf) = 0;
    /// 0 without dice or without sides.
    virtual int sum(int dice, int sides) = 0;

    bool happensWith(Fraction odds) { return happens(odds.numerator(), odds.denominator()); }
};

/// Every question takes luck, even one with a sure answer, so that an edit which makes it unsure
/// leaves the later dice alone.
class RolledChances final : public Chances
{
public:
    explicit RolledChances(Random random) : m_random(random) {}

    bool happens(int times, int outOf) override { return m_random.roll(outOf) <= times; }
    int sum(int dice, int sides) override;

private:
    Random m_random;
};

/// Goes through every way that a rule can go:
///
///     EveryChance dice;
///     do { const auto result = rule(dice); tally(result, dice.odds()); } while (dice.next());
///
/// It can then be used again.
class EveryChance final : public Chances
{
public:
    bool happens(int times, int outOf) override;
    int sum(int dice, int sides) override;

    double odds() const;
    bool next();

private:
    struct Question {
        int answer = 0;
        int lastAnswer = 1;
        double oddsOfYes = 0;
        const std::vector<double>* oddsOfSums = nullptr; ///< Null if it is yes or no.
    };

    std::vector<Question> m_questions;
    std::size_t m_position = 0;
    std::map<std::pair<int, int>, std::vector<double>> m_sums;
};

/// The chance of each sum of some dice, indexed by the sum.
std::vector<double> sumOdds(int dice, int sides);

} // namespace grownups
