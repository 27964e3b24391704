#pragma once

#include "core/forecast/comparison.h"
#include "core/forecast/kills_to_goal.h"
#include "core/forecast/sampling.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

/// Charts of the number of kills to a goal.
class KillsPlots
{
    Q_DECLARE_TR_FUNCTIONS(KillsPlots)

public:
    struct Subject {
        const KillsToGoal& forecast;
        Prey prey;
        const Game& game;
    };

    /// In the order of Tally.
    static QStringList tallies();
    // Each `unedited` is null if there are no what-ifs.
    static Plot kills(const Subject& subject, const KillsToGoal* unedited, Tally tally);
    static Plot plans(const std::vector<ComparedPlan>& plans, const PlanOutcome* unedited,
                      Tally tally);
    static Plot sampled(const Subject& subject, const KillsToGoal* unedited, const Sample& sample);
    /// Frames the column of this many kills, and gives its chance in the legend.
    static void markColumn(Plot& plot, int kills, const KillsToGoal& forecast, Tally tally);
};

} // namespace grownups
