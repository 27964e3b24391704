#pragma once

#include "core/forecast/plan.h"
#include "core/games/game_catalog.h"
#include "core/scenario/results.h"

#include <span>

namespace grownups {

/// A plan beside its outcome, in its own game.
struct ComparedPlan {
    PinnedPlan plan;
    std::shared_ptr<const Game> game;
    PlanOutcome outcome;
};

/// The monster on show with the plan being written, as it would be pinned.
PinnedPlan currentPlanOf(const GameCatalog& catalog, const Scenario& scenario,
                         const Results& results);

/// The current plan, then the pinned ones.
std::vector<ComparedPlan> comparePlans(const GameCatalog& catalog, const Scenario& scenario,
                                       const Results& results,
                                       const Progress& progress = neverStop);

} // namespace grownups
