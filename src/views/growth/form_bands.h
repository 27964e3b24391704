#pragma once

#include "core/growth/outlook.h"
#include "views/charts/plot.h"

namespace grownups {

/// One band in place of them all, if the forms run in a loop and their names would crowd the chart.
std::vector<Plot::Band> mergedOnLoop(std::vector<Plot::Band> bands, const Cap& cap);

/// A band for each form that the monster has, on an axis of levels.
std::vector<Plot::Band> formBands(std::span<const Stair> stairs, const Cap& cap, const Game& game);

} // namespace grownups
