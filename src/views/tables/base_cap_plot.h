#pragma once

#include "document/document.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

class BaseCapPlot
{
    Q_DECLARE_TR_FUNCTIONS(BaseCapPlot)

public:
    /// Clicking a point selects its species; clicking again, the next that shares the point.
    static Plot of(const std::vector<SpeciesId>& species, Document& document);
};

} // namespace grownups
