#pragma once

#include "views/charts/plot.h"

namespace grownups {

/// The ticks, grid and titles of a plot on a chart of one size, and the area that they leave for
/// the data. Qt Charts' own axes lay out a rich text document for each label whenever a range
/// moves, which is too slow under a slider.
class PlotAxes
{
public:
    PlotAxes() = default;
    PlotAxes(const Plot& plot, const QSizeF& size, const QFont& font);

    const PlotMap& map() const { return m_map; }
    void paint(QPainter& painter) const;

    struct Tick {
        double value = 0;
        QString label;
    };

private:
    PlotMap m_map;
    QSizeF m_size;
    QString m_xTitle;
    QString m_yTitle;
    double m_leftMargin = 0;
    std::vector<Tick> m_xTicks;
    std::vector<Tick> m_yTicks;
};

} // namespace grownups
