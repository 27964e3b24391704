#pragma once

#include "text/tables/table.h"
#include "views/charts/plot.h"

namespace grownups {

/// What a chart says when it is pointed at, for each of its rows or columns.
text::Table tableOf(const Plot& plot, const PlotMap& map);

} // namespace grownups
