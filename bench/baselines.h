#pragma once

#include "report.h"

namespace grownups::bench {

// What Qt's stock widgets take for like work, at the 95th percentile, in a window of 1280×720.

/// A slider that moves two lines of 100 points, in two charts.
Baseline plainCharts();
/// Repainting this many labelled boxes, all of them in view or at their actual size.
Baseline plainGraph(int boxes, bool fitted);
/// Sorting or filtering 841 rows of 13 columns, through a proxy model.
Baseline plainSorting();
Baseline plainFiltering();

} // namespace grownups::bench
