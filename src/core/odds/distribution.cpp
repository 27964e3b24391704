#include "core/odds/distribution.h"

#include <cmath>

namespace grownups {

Distribution Distribution::certainly(int value)
{
    Distribution certain;
    certain.add(value, 1);
    return certain;
}

void Distribution::add(int value, double odds)
{
    if (odds <= 0) {
        return;
    }
    if (m_odds.empty()) {
        m_lowest = value;
    }
    if (value < m_lowest) {
        m_odds.insert(m_odds.begin(), static_cast<std::size_t>(m_lowest - value), 0);
        m_lowest = value;
    }
    const auto place = static_cast<std::size_t>(value - m_lowest);
    m_odds.resize(std::max(m_odds.size(), place + 1));
    m_odds[place] += odds;
}

void Distribution::add(const Distribution& other, double scale)
{
    int value = other.m_lowest;
    for (const double odds : other.m_odds) {
        add(value++, odds * scale);
    }
}

Distribution Distribution::plus(const Distribution& other) const
{
    Distribution sum;
    if (isEmpty() || other.isEmpty()) {
        return sum;
    }
    sum.m_lowest = m_lowest + other.m_lowest;
    sum.m_odds.resize(m_odds.size() + other.m_odds.size() - 1);
    for (std::size_t one = 0; one < m_odds.size(); ++one) {
        for (std::size_t two = 0; two < other.m_odds.size(); ++two) {
            sum.m_odds[one + two] += m_odds[one] * other.m_odds[two];
        }
    }
    return sum;
}

double Distribution::oddsOf(int value) const
{
    return range().contains(value) ? m_odds[static_cast<std::size_t>(value - m_lowest)] : 0;
}

double Distribution::atMost(int value) const
{
    double sum = 0;
    for (int each = m_lowest; each <= std::min(value, range().max); ++each) {
        sum += oddsOf(each);
    }
    return sum;
}

double Distribution::atLeast(int value) const
{
    double sum = 0;
    for (int each = range().max; each >= std::max(value, m_lowest); --each) {
        sum += oddsOf(each);
    }
    return sum;
}

double Distribution::peakIn(Range values) const
{
    double peak = 0;
    for (int value = values.min; value <= values.max; ++value) {
        peak = std::max(peak, oddsOf(value));
    }
    return peak;
}

double Distribution::mean() const
{
    double sum = 0;
    int value = m_lowest;
    for (const double odds : m_odds) {
        sum += odds * value++;
    }
    return isEmpty() ? 0 : sum / total();
}

double Distribution::deviation() const
{
    double squares = 0;
    double distance = m_lowest - mean();
    for (const double odds : m_odds) {
        squares += odds * distance * distance;
        ++distance;
    }
    return isEmpty() ? 0 : std::sqrt(squares / total());
}

int Distribution::percentile(double share) const
{
    // Odds of exactly a half must not be missed for a rounding.
    const double wanted = (share - 1e-12) * total();
    double sum = 0;
    int value = m_lowest;
    for (const double odds : m_odds) {
        sum += odds;
        if (sum >= wanted) {
            return value;
        }
        ++value;
    }
    return std::max(0, range().max);
}

} // namespace grownups
