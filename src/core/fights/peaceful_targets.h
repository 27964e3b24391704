#pragma once

#include "core/forecast/forecast_query.h"
#include "core/forecast/kills_to_goal.h"
#include "core/games/game_catalog.h"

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
                                              const ForecastQuery& query, const Game& game,
                                              const Progress& progress = neverStop);

} // namespace grownups
