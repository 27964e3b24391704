#pragma once

#include "core/forecast/comparison.h"
#include "core/forecast/sampling.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

/// Charts of the number of kills to a goal.
class KillsPlots
{
    Q_DECLARE_TR_FUNCTIONS(KillsPlots)

public:
    /// In the order of Tally.
    static QStringList tallies();
    static Plot kills(const Results& results, Tally tally);
    static Plot plans(const std::vector<ComparedPlan>& plans, Tally tally);
    static Plot sampled(const Results& results, const Sample& sample);
    static Plot runningMean(const Results& results, const Sample& sample);
};

} // namespace grownups
