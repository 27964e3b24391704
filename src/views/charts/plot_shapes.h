#pragma once

#include "core/odds/distribution.h"
#include "views/charts/plot.h"

namespace grownups {

// Common ways to fill a plot.

using Height = std::function<double(int)>;

/// Columns a unit wide, as one area: separate bars cost a frame by the hundred.
Plot::Area columnsOf(const QString& name, Range values, const Height& height, const QColor& colour);
/// The outline of such columns.
QList<QPointF> stepsOf(Range values, const Height& height);

struct BandPoint {
    double x = 0;
    Bands bands;
};

/// Adds the 90% and 50% bands.
void addBands(Plot& plot, const std::vector<BandPoint>& points, const QColor& colour);
/// A dashed line across the plot at this x.
Plot::Line upright(const QString& name, double x, const Plot::Axis& y, const QColor& colour);

/// From 0 to a round number a little above `most`.
Plot::Axis axisUpTo(const QString& title, double most);
Plot::Axis percentAxis(const QString& title, double mostOdds);
/// With half a column of room at each end.
Plot::Axis columnAxis(const QString& title, Range values);

/// Answers the pointer with whatever `describe` says of the nearest whole x.
void hoverByColumn(Plot& plot, Range values,
                   std::function<std::optional<Plot::Hover>(int)> describe);

/// The left margin that these names need, in lines of text.
double marginFor(const QStringList& names);
/// A named horizontal bar for each chance.
Plot oddsBars(const QString& title, const std::vector<std::pair<QString, double>>& rows);

} // namespace grownups
