#pragma once

#include "views/forecast/kills_plots.h"

namespace grownups {

/// The average of the runs so far, inside the band that it is likely to keep to. The axis of runs
/// is logarithmic, so that the first ten have as much room as the last thousands.
class RunningMeanPlot
{
    Q_DECLARE_TR_FUNCTIONS(RunningMeanPlot)

public:
    static Plot of(const KillsPlots::Subject& subject, const Sample& sample);
};

} // namespace grownups
