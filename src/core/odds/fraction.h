#pragma once

#include <cstdint>
#include <numeric>
#include <string>

namespace grownups {

/// Exact odds in lowest terms. Meant for the few dice of one event, which cannot overflow it.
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
        const std::int64_t common = std::lcm(m_denominator, other.m_denominator);
        return *this = Fraction(m_numerator * (common / m_denominator)
                                    + other.m_numerator * (common / other.m_denominator),
                                common);
    }

    constexpr Fraction operator*(const Fraction& other) const
    {
        return {m_numerator * other.m_numerator, m_denominator * other.m_denominator};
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
