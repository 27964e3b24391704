#pragma once

#include "core/growth/caveats.h"

namespace grownups {

/// One kind of event, repeated without end.
enum class Route : std::uint8_t { Kills, Wraiths, Potions };
template <>
inline constexpr auto enumWords<Route> =
    std::to_array<std::string_view>({"natural", "wraith", "potion"});

/// Where a route leads.
struct Limit {
    enum class Ending : std::uint8_t {
        Stops,
        Dies,  ///< It grows into a genocided form.
        Loops, ///< Its forms come round again, so its level never stops rising.
    };

    Ending ending = Ending::Stops;
    /// Its last living state, with the most HP that it holds there. Arbitrary on a loop.
    Monster last;
    SpeciesId fatalForm{};        ///< Only if it dies.
    std::optional<Caveat> caveat; ///< The first reason on the way why the game would not allow it.

    bool operator==(const Limit&) const = default;
};

Limit limitOf(const Monster& start, Route route, const World& world);

/// The next state that kills reach, skipping ahead to the threshold and then just past it.
Monster strideByKills(const Monster& monster, const World& world);

/// The monster as kills first give it another form, alive or not; nothing if they never do.
std::optional<Monster> nextFormByKills(const Monster& start, const World& world);

/// All the limits of a typical monster of one species.
struct SpeciesLimits {
    Monster start;
    Limit cap;
    Limit wraith;
    Limit potion;

    const Limit& operator[](Route route) const;
    bool operator==(const SpeciesLimits&) const = default;
};

SpeciesLimits limitsFrom(const Monster& start, const World& world);

} // namespace grownups
