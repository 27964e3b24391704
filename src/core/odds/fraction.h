#pragma once

#include <cstdint>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <string>

namespace grownups {

// Arithmetic on numbers that are not negative, which throws in place of overflowing.

constexpr std::int64_t checkedProduct(std::int64_t one, std::int64_t other)
{
    if (other != 0 && one > std::numeric_limits<std::int64_t>::max() / other) {
        throw std::overflow_error("The odds are too fine for an exact fraction.");
    }
    return one * other;
}

constexpr std::int64_t checkedSum(std::int64_t one, std::int64_t other)
{
    if (one > std::numeric_limits<std::int64_t>::max() - other) {
        throw std::overflow_error("The odds are too fine for an exact fraction.");
    }
    return one + other;
}

/// Exact odds in lowest terms. Arithmetic that 64 bits cannot hold throws std::overflow_error.
class Fraction
{
public:
    constexpr Fraction() = default;
    constexpr Fraction(std::int64_t numerator, std::int64_t denominator)
        : m_numerator(numerator / std::gcd(numerator, denominator)),
          m_denominator(denominator / std::gcd(numerator, denominator))
    {
    }

    constexpr Fraction& operator+=(const Fraction& other)
    {
        const std::int64_t common = checkedProduct(
            m_denominator / std::gcd(m_denominator, other.m_denominator), other.m_denominator);
        return *this = Fraction(
                   checkedSum(checkedProduct(m_numerator, common / m_denominator),
                              checkedProduct(other.m_numerator, common / other.m_denominator)),
                   common);
    }

    constexpr Fraction operator*(const Fraction& other) const
    {
        return {checkedProduct(m_numerator, other.m_numerator),
                checkedProduct(m_denominator, other.m_denominator)};
    }
    constexpr Fraction complement() const { return {m_denominator - m_numerator, m_denominator}; }

    constexpr int numerator() const { return static_cast<int>(m_numerator); }
    constexpr int denominator() const { return static_cast<int>(m_denominator); }
    constexpr bool isZero() const { return m_numerator == 0; }
    constexpr bool isCertain() const { return m_numerator == m_denominator; }
    constexpr double toDouble() const
    {
        return static_cast<double>(m_numerator) / static_cast<double>(m_denominator);
    }

    /// "2/3", or "0" and "1" at the ends.
    std::string toString() const
    {
        const std::string top = std::to_string(m_numerator);
        return m_denominator == 1 ? top : top + '/' + std::to_string(m_denominator);
    }

    bool operator==(const Fraction&) const = default;

private:
    std::int64_t m_numerator = 0;
    std::int64_t m_denominator = 1;
};

} // namespace grownups
