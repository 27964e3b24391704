#pragma once

#include "core/games/game_catalog.h"
#include "core/scenario/results.h"

namespace grownups {

/// When a pet starts on one of the dungeon's peaceful people.
struct PeacefulTarget {
    SpeciesId person{};
    int level = 0;              ///< At birth, on the chosen floor.
    KillsToGoal forecast;       ///< Until the pet has the level to attack.
    std::optional<int> wraiths; ///< The corpses that bring it there, if kills stop short.
};

/// Shopkeepers, the watch and priests, the weakest first.
std::vector<PeacefulTarget> peacefulTargetsOf(const GameCatalog& catalog, const Birthplace& floor,
                                              const Results& results);

} // namespace grownups
