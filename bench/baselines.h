#pragma once

#include "report.h"

#include <QPointF>
#include <QSize>

namespace grownups::bench {

// What Qt's stock widgets take for like work, at the 95th percentile, in a window of 1280×720.

/// A slider that moves two lines of 100 points, in two charts.
Baseline plainCharts();
/// A click on a tab, which turns to another of five pages of two such charts.
Baseline plainPages();

struct PlainNode {
    QPointF place;
    QPointF above;
    bool isTip = false;
};

/// A click that rolls a die for each gremlin, repaints a tree of this size and moves a line in a
/// chart.
Baseline plainColonyTurn(const std::vector<PlainNode>& tree, QSize size, int gremlins);
/// Sorting or filtering 841 rows of 13 columns, through a proxy model.
Baseline plainSorting();
Baseline plainFiltering();

} // namespace grownups::bench
