#pragma once

#include "core/gremlins/harvest.h"
#include "document/document.h"
#include "document/gremlins/gremlin_values.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

class ChartCard;

/// The charts of a colony at the turn that is on show.
class ColonyPlots
{
    Q_DECLARE_TR_FUNCTIONS(ColonyPlots)

public:
    /// Clicking it goes to that turn.
    static ChartCard* populationChart(Document& document);
    static ChartCard* hpChart(const Document& document);
    static ChartCard* yieldChart(const Document& document);

private:
    static Plot population(const GremlinValues::Turn& now, const PopulationBand& band,
                           Document& document);
    static text::Table populationTable(const GremlinValues::Run& whole, const PopulationBand& band);
    static Plot hp(const Colony& colony);
    static Plot yield(const Yield& yield);
};

} // namespace grownups
