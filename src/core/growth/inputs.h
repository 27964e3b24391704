#pragma once

#include "core/enum_words.h"
#include "core/shared.h"

namespace grownups {

inline constexpr std::size_t mostTries = 10'000;

/// The next event, tried again and again without being played.
struct Tries {
    /// Stands in place of a face that the product rolls.
    static constexpr int byLuck = 0;

    Shared<std::vector<int>> faces;
    int enteredSides = 0; ///< Of the real die that the other faces came from.

    bool operator==(const Tries&) const = default;
};

// Where the user is looking on the Growth page.

enum class GrowthView : std::uint8_t { Map, Cards };
template <>
inline constexpr auto enumWords<GrowthView> = std::to_array<std::string_view>({"map", "cards"});

/// Which species the map has.
enum class MapScope : std::uint8_t { Growing, All, LikelyPets, Polymorph };
template <>
inline constexpr auto enumWords<MapScope> =
    std::to_array<std::string_view>({"growing", "all", "likely-pets", "polymorph"});

enum class MapOrder : std::uint8_t { Class, Cap, KillsToCap, Length };
template <>
inline constexpr auto enumWords<MapOrder> =
    std::to_array<std::string_view>({"class", "cap", "kills-to-cap", "length"});

/// At 1 the map's whole axis is in sight.
inline constexpr double closestMapZoom = 6;

/// What the chart of caps compares.
enum class CapsView : std::uint8_t { Games, Pinned };
template <>
inline constexpr auto enumWords<CapsView> = std::to_array<std::string_view>({"games", "pinned"});

} // namespace grownups
