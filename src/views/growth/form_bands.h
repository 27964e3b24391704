#pragma once

#include "core/results.h"
#include "views/charts/plot.h"

namespace grownups {

/// A band for each form that the monster has, on an axis of levels.
std::vector<Plot::Band> formBands(const Results& results);

} // namespace grownups
