#pragma once

#include "views/charts/plot_shapes.h"

#include <QCoreApplication>

namespace grownups {

/// The words and tables that go with a chart of bands and the lines over them.
class BandFigures
{
    Q_DECLARE_TR_FUNCTIONS(BandFigures)

public:
    static QString spread(const Bands& bands);
    /// A further line for the pointer's card. Empty where the ghost has no point.
    static QString ghostNoteAt(const QList<QPointF>& ghost, double x, int places);
    static text::Table table(const text::Table::Column& input,
                             const std::vector<BandPoint>& points);
    /// Adds a column with a line's height at the first figure of each row, unless the line is
    /// empty.
    static void addHeights(text::Table& table, const text::Table::Column& column,
                           const QList<QPointF>& line, int places);
    static double peakOf(const QList<QPointF>& line);
};

} // namespace grownups
