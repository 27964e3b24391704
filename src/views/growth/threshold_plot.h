#pragma once

#include "core/growth/outlook.h"
#include "document/document.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

/// The staircase of HP thresholds, with the monster's path under it.
class ThresholdPlot
{
    Q_DECLARE_TR_FUNCTIONS(ThresholdPlot)

public:
    static Plot of(const GrowthOutlook& outlook, Document& document);
};

} // namespace grownups
