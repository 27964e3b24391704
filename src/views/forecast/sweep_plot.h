#pragma once

#include "core/forecast/sweep.h"
#include "core/scenario/results.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

/// The chart of the kills needed against one input.
class SweepPlot
{
    Q_DECLARE_TR_FUNCTIONS(SweepPlot)

public:
    /// In the order of SweepInput.
    static QStringList inputs();
    /// `unedited` is null if there are no what-ifs.
    static Plot of(const Sweep& sweep, const Sweep* unedited, const Results& results);
};

} // namespace grownups
