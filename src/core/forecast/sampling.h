#pragma once

#include "core/forecast/forecast_query.h"
#include "core/progress.h"

namespace grownups {

/// Runs played with simulated dice, to be watched settling on the exact odds.
struct Sample {
    struct MeanSoFar {
        int runs = 0;
        double mean = 0;
    };

    int runs = 0;
    Distribution kills; ///< With counts of runs in place of odds. A run that misses is left out.
    std::vector<MeanSoFar> means; ///< After each of the first runs, and then ever more rarely.
    int lastKills = 0;
    std::vector<int> lastRolls; ///< The faces of the last run's dice.
};

/// The same luck gives the same first runs, however many follow. A run ends at the goal or in
/// death. Empty if it would do neither, or is dead already.
Sample sampleOf(int runs, Random luck, const ForecastQuery& query, const Game& game,
                const Progress& progress = neverStop);

/// How far the mean of this many runs strays from the exact one at most, about 19 times in 20: two
/// standard errors.
double likelyErrorOfMean(const KillsToGoal& forecast, double runs);

} // namespace grownups
