#pragma once

#include "views/charts/plot.h"

class QAreaSeries;

class QChart;
class QHorizontalStackedBarSeries;
class QLineSeries;
class QValueAxis;

namespace grownups {

/// Keeps a chart's ranges and series in step with a plot. It reuses them and replaces only what
/// differs, since rebuilding a series costs a whole frame.
class PlotSeries
{
public:
    explicit PlotSeries(QChart& chart);

    void show(const Plot& plot);

private:
    template <class Series>
    Series* add(Series* series);
    void showAreas(const std::vector<Plot::Area>& areas);
    void showLines(const std::vector<Plot::Line>& lines);
    void showBars(const std::vector<Plot::BarSegment>& segments);

    QChart& m_chart;
    QValueAxis* m_x;
    QValueAxis* m_y;
    std::vector<QAreaSeries*> m_areas;
    std::vector<QLineSeries*> m_lines;
    QHorizontalStackedBarSeries* m_bars = nullptr;
};

} // namespace grownups
