#pragma once

#include "core/forecast/fights.h"
#include "core/forecast/sweep.h"
#include "core/forecast/trajectory.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

/// Charts of where kills take a monster.
class CoursePlots
{
    Q_DECLARE_TR_FUNCTIONS(CoursePlots)

public:
    static Plot level(const Trajectory& trajectory, const Results& results);
    static Plot maxHp(const Trajectory& trajectory, const Results& results);
    static Plot levelsAfter(const Snapshot& snapshot, int kills);
    static Plot formsAfter(const Snapshot& snapshot, int kills, const World& world);
    /// In the order of SweepInput.
    static QStringList sweepInputs();
    static Plot sweep(const Sweep& sweep, const Results& results);
    static Plot fights(const std::vector<Fight>& fights, const Results& results);
};

} // namespace grownups
