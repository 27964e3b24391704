#pragma once

#include "core/forecast/peaceful_targets.h"
#include "core/growth/outlook.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

/// The chart of the highest level that a pet attacks as it grows.
class FightsPlot
{
    Q_DECLARE_TR_FUNCTIONS(FightsPlot)

public:
    static Plot of(const std::vector<PeacefulTarget>& fights, const Results& results,
                   const GrowthOutlook& outlook);
};

} // namespace grownups
