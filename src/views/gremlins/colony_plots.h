#pragma once

#include "core/gremlins/harvest.h"
#include "document/document.h"
#include "document/gremlins/gremlin_values.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

class ColonyPlots
{
    Q_DECLARE_TR_FUNCTIONS(ColonyPlots)

public:
    /// Clicking it goes to that turn.
    static Plot population(const GremlinValues::Turn& now, const PopulationBand& band,
                           Document& document);
    static Plot hp(const Colony& colony);
    static Plot yield(const Yield& yield);
};

} // namespace grownups
