#pragma once

#include "core/forecast/peaceful_targets.h"
#include "core/forecast/sweep.h"
#include "core/forecast/trajectory.h"
#include "core/growth/outlook.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

/// Charts of where kills take a monster.
class OutcomePlots
{
    Q_DECLARE_TR_FUNCTIONS(OutcomePlots)

public:
    // Each `unedited` is null if there are no what-ifs.
    static Plot level(const Trajectory& trajectory, const Trajectory* unedited,
                      const Results& results);
    static Plot maxHp(const Trajectory& trajectory, const Trajectory* unedited,
                      const Results& results);
    static Plot levelsAfter(const OddsAfterKills& after, const OddsAfterKills* unedited, int kills);
    static Plot formsAfter(const OddsAfterKills& after, const OddsAfterKills* unedited, int kills,
                           const Game& game);
    /// In the order of SweepInput.
    static QStringList sweepInputs();
    static Plot sweep(const Sweep& sweep, const Sweep* unedited, const Results& results);
    static Plot fights(const std::vector<PeacefulTarget>& fights, const Results& results,
                       const GrowthOutlook& outlook);
};

} // namespace grownups
