#pragma once

#include <algorithm>

namespace grownups {

/// Whole numbers from min to max, both included.
struct Range {
    int min = 0;
    int max = 0;

    constexpr bool contains(int value) const { return min <= value && value <= max; }
    constexpr int clamp(int value) const { return std::clamp(value, min, max); }
    constexpr Range including(int value) const
    {
        return {std::min(min, value), std::max(max, value)};
    }
    bool operator==(const Range&) const = default;
};

inline constexpr Range levelRange{0, 127};
inline constexpr Range hpRange{1, 9999};
inline constexpr Range depthRange{1, 60};
inline constexpr Range heroLevelRange{1, 30};

} // namespace grownups
