#pragma once

#include "core/forecast/kills_to_goal.h"
#include "core/scenario/results.h"

namespace grownups {

/// The forecast's inputs with their numbers in one game.
struct ForecastQuery {
    PossibleStates start;
    Prey prey;
    Target target;
    std::optional<SpeciesId> targetForm;

    Goal goalIn(const Game& game) const { return goalOf(target, targetForm, start, game); }
    bool operator==(const ForecastQuery&) const = default;
};

Prey preyOf(const Victims& victims, const Birthplace& place, const SpeciesFinder& finder);
ForecastQuery forecastQueryOf(const Results& results, const Scenario& scenario,
                              const SpeciesFinder& finder);
int levelOf(const Victim& victim, const SpeciesFinder& finder);

} // namespace grownups
