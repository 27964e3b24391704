#pragma once

#include "core/forecast/trajectory.h"
#include "core/scenario/results.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

/// Charts of where a monster stands, kill by kill.
class OverTimePlots
{
    Q_DECLARE_TR_FUNCTIONS(OverTimePlots)

public:
    // `unedited` is null if there are no what-ifs.
    static Plot level(const Trajectory& trajectory, const Trajectory* unedited,
                      const Results& results);
    static Plot maxHp(const Trajectory& trajectory, const Trajectory* unedited,
                      const Results& results);
};

} // namespace grownups
