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
    PlanSetting setting;
    PlanOutcome outcome;
};

/// The monster on show with the plan being written. It follows the scenario's victims.
PinnedPlan currentPlanOf(const GameCatalog& catalog, const Scenario& scenario,
                         const Results& results);

/// The same with the victims and the place as they are now, so that no later change moves it.
PinnedPlan frozenPlanOf(const GameCatalog& catalog, const Scenario& scenario,
                        const Results& results);

/// The current plan, then the pinned ones. `previous` only saves work: an outcome that cannot have
/// changed is taken from it.
std::vector<ComparedPlan> comparePlans(const GameCatalog& catalog, const Scenario& scenario,
                                       const Results& results,
                                       std::span<const ComparedPlan> previous = {},
                                       const Progress& progress = neverStop);

} // namespace grownups
