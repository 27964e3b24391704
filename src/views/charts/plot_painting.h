#pragma once

#include "views/charts/plot.h"

namespace grownups {

// The parts of a plot that Qt Charts has no series for.

void paintBehindSeries(QPainter& painter, const Plot& plot, const PlotMap& map);
void paintOverSeries(QPainter& painter, const Plot& plot, const PlotMap& map);

} // namespace grownups
