#pragma once

#include "views/charts/plot_shapes.h"

namespace grownups {

/// Writes each chance over its column, if the columns are wide enough.
void labelColumns(Plot& plot, Range values, Height chanceOf);

} // namespace grownups
