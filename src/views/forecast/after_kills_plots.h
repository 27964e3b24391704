#pragma once

#include "core/forecast/trajectory.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

/// Charts of what a monster may be after a number of kills.
class AfterKillsPlots
{
    Q_DECLARE_TR_FUNCTIONS(AfterKillsPlots)

public:
    // `unedited` is null if there are no what-ifs.
    static Plot levels(const OddsAfterKills& after, const OddsAfterKills* unedited, int kills);
    static Plot forms(const OddsAfterKills& after, const OddsAfterKills* unedited, int kills,
                      const Game& game);
};

} // namespace grownups
