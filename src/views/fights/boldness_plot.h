#pragma once

#include "core/fights/peaceful_targets.h"
#include "core/growth/outlook.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

/// The chart of the highest level that a pet attacks as it grows.
class BoldnessPlot
{
    Q_DECLARE_TR_FUNCTIONS(BoldnessPlot)

public:
    static Plot of(const std::vector<PeacefulTarget>& fights, const Results& results,
                   const GrowthOutlook& outlook);
};

} // namespace grownups
