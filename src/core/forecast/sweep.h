#pragma once

#include "core/progress.h"
#include "core/scenario/results.h"

namespace grownups {

/// The wait for each value of one input, with all the others as they are.
struct Sweep {
    struct Point {
        int value = 0;
        double mean = 0;
        Bands kills;
    };

    SweepInput input = SweepInput::VictimLevel;
    Range values;
    std::vector<Point> points;  ///< Without the values at which the goal is out of reach.
    std::optional<int> current; ///< None if the victims are not being chosen by this input.
};

/// The base level is that of the species in the inspector.
Sweep sweepOf(SweepInput input, const ForecastInputs& inputs, const Results& results,
              const Progress& progress = neverStop);

} // namespace grownups
