#pragma once

#include "core/games/game_id.h"
#include "core/species/species.h"

namespace grownups {

/// A species in the game where the user picked it, so that a trip through other games loses
/// nothing.
struct SpeciesRef {
    GameId game;
    SpeciesId id{};

    bool operator==(const SpeciesRef&) const = default;
};

struct Victim {
    int level = 2; ///< Stands in for the species in a game that lacks it.
    std::optional<SpeciesRef> species;

    bool operator==(const Victim&) const = default;
};

} // namespace grownups
