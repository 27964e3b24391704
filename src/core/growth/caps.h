#pragma once

#include "core/forecast/victims.h"
#include "core/growth/caveats.h"

namespace grownups {

/// One kind of event, repeated without end.
enum class Route : std::uint8_t { Kills, Wraiths, Potions };
template <>
inline constexpr auto enumWords<Route> =
    std::to_array<std::string_view>({"natural", "wraith", "potion"});

/// Where a route leads.
struct Cap {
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
    bool hpIsEndless = false;     ///< Only the product's own limit stops its HP.

    bool operator==(const Cap&) const = default;
};

/// A route that changes form this often has no cap, so no cap depends on a form further ahead.
inline constexpr int mostChangesOfForm = levelRange.max + 1;

/// Where the cap depends on the victims, this is for the best.
Cap capBy(const Monster& start, Route route, const Game& game);

/// The next state that kills reach, skipping ahead to the threshold and then just past it.
Monster strideByKills(const Monster& monster, const Game& game);

/// With the victims that define the cap.
bool killsGiveALevel(const Monster& monster, const Game& game);

/// Whether these victims can ever change its level or form, or bring its death.
bool killsChangeIt(const Prey& prey, const Monster& monster, const Game& game);

/// The monster as it first has the highest level that these victims can ever bring it alive.
Monster furthestOn(const Prey& prey, Monster monster, const Game& game);

/// That level, in a game where weak victims can keep it below the cap, if these do.
std::optional<int> capOnPrey(const Monster& start, const Cap& cap, const Prey& prey,
                             const Game& game);

/// The monster as kills first give it another form, alive or not; nothing if they never do.
std::optional<Monster> nextFormByKills(const Monster& start, const Game& game);

/// All the limits of a typical monster of one species.
struct SpeciesCaps {
    Monster start;
    Cap cap;
    Cap wraith;
    Cap potion;

    const Cap& operator[](Route route) const;
    bool operator==(const SpeciesCaps&) const = default;
};

SpeciesCaps capsFrom(const Monster& start, const Game& game);

} // namespace grownups
