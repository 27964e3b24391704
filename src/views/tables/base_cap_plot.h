#pragma once

#include "document/document.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

class ChartCard;

/// A point for each species that the search and the filter let through.
class BaseCapPlot
{
    Q_DECLARE_TR_FUNCTIONS(BaseCapPlot)

public:
    /// Clicking a point selects its species; clicking again, the next that shares the point.
    static ChartCard* make(Document& document);

private:
    static Plot of(const std::set<SpeciesId>& species, Document& document);
};

} // namespace grownups
