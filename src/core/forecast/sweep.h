#pragma once

#include "core/forecast/forecast_query.h"
#include "core/odds/distribution.h"
#include "core/progress.h"

namespace grownups {

/// The kills to the target for each value of one input, with all the others as they are.
struct Sweep {
    struct Point {
        int value = 0;
        double mean = 0;
        Bands kills;
    };

    SweepInput input = SweepInput::VictimLevel;
    Range values;
    std::vector<Point> points;    ///< Without the values at which the goal is not certain.
    std::optional<int> current;   ///< None if the victims are not being chosen by this input.
    bool countsKillsLeft = false; ///< The monster dies on the way, so the points count to that.
};

struct SweepRequest {
    SweepInput input = SweepInput::VictimLevel;
    VictimSource source = VictimSource::Level;
    Birthplace floor;
    SpeciesId species{}; ///< Whose base level is varied.

    bool operator==(const SweepRequest&) const = default;
};

Sweep sweepOf(const SweepRequest& request, const ForecastQuery& query, const Game& game,
              const Progress& progress = neverStop);

} // namespace grownups
