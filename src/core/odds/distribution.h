#pragma once

#include "core/range.h"

#include <vector>

namespace grownups {

/// Odds for whole numbers from 0. Its figures are for the cases that it holds, so they still make
/// sense when its odds add up to less than 1.
class Distribution
{
public:
    static Distribution certainly(int value);

    void add(int value, double odds);
    void add(const Distribution& other, double scale = 1);
    /// Of the sum of two independent numbers.
    Distribution plus(const Distribution& other) const;

    bool isEmpty() const { return m_odds.empty(); }
    double oddsOf(int value) const;
    double atMost(int value) const;
    double atLeast(int value) const;
    /// The highest odds of any one value in the range.
    double peakIn(Range values) const;
    double total() const { return atLeast(0); }
    double mean() const;
    /// The standard deviation.
    double deviation() const;
    /// The lowest value with at least this share at or below it.
    int percentile(double share) const;
    Range range() const { return {m_lowest, m_lowest + static_cast<int>(m_odds.size()) - 1}; }

    bool operator==(const Distribution&) const = default;

private:
    int m_lowest = 0;
    std::vector<double> m_odds;
};

/// A median, within its 50% and 90% bands.
struct Bands {
    int p5 = 0;
    int p25 = 0;
    int median = 0;
    int p75 = 0;
    int p95 = 0;

    static Bands of(const Distribution& odds)
    {
        return {odds.percentile(0.05), odds.percentile(0.25), odds.percentile(0.5),
                odds.percentile(0.75), odds.percentile(0.95)};
    }
};

} // namespace grownups
