#pragma once

#include <cstdint>

namespace grownups {

/// SplitMix64. The standard distributions differ between libraries, and a seed must not.
class Random
{
public:
    explicit constexpr Random(std::uint64_t seed) : m_state(seed) {}

    /// An independent generator, the same whenever it is asked for with this key.
    constexpr Random fork(std::uint64_t key) const
    {
        return Random(mix(mix(m_state + step) ^ key));
    }

    constexpr std::uint32_t next()
    {
        return static_cast<std::uint32_t>(mix(m_state += step) >> 32U);
    }

    /// Between 0 and 1, and never either.
    constexpr double uniform() { return (next() + 0.5) / 0x1p32; }

    /// Uniform on 1..sides. High luck is a high face whatever the die, so luck outlives an edit.
    constexpr int roll(int sides)
    {
        return 1
               + static_cast<int>((std::uint64_t{next()} * static_cast<std::uint64_t>(sides))
                                  >> 32U);
    }

private:
    static constexpr std::uint64_t step = 0x9e3779b97f4a7c15U;

    static constexpr std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t m_state;
};

/// Of some pairs of a value and its chance, the value that a uniform draw from 0 to 1 falls on.
template <class Pairs>
auto drawnFrom(const Pairs& odds, double uniform)
{
    for (const auto& [value, chance] : odds) {
        uniform -= chance;
        if (uniform < 0) {
            return value;
        }
    }
    const auto& [last, chance] = *odds.rbegin();
    return last;
}

} // namespace grownups
