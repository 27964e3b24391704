#include "views/charts/plot_series.h"

#include <QApplication>
#include <QAreaSeries>
#include <QBarSet>
#include <QChart>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QValueAxis>

namespace grownups {

namespace {

void replace(QLineSeries& series, const QList<QPointF>& points)
{
    if (series.points() != points) {
        series.replace(points);
    }
}

} // namespace

PlotSeries::PlotSeries(QChart& chart) : m_chart(chart), m_x(new QValueAxis), m_y(new QValueAxis)
{
    // These only scale the series. PlotAxes draws the axes.
    for (QValueAxis* axis : {m_x, m_y}) {
        chart.addAxis(axis, axis == m_x ? Qt::AlignBottom : Qt::AlignLeft);
        axis->setVisible(false);
    }
}

template <class Series>
Series* PlotSeries::add(Series* series)
{
    m_chart.addSeries(series);
    series->attachAxis(m_x);
    series->attachAxis(m_y);
    return series;
}

void PlotSeries::show(const Plot& plot)
{
    m_x->setRange(plot.x.min, plot.x.max);
    m_y->setRange(plot.y.min, plot.y.max);
    showAreas(plot.areas);
    showBars(plot.bars);
    if (m_bars != nullptr && m_bars->barWidth() != plot.barWidth) {
        m_bars->setBarWidth(plot.barWidth);
    }
    showLines(plot.lines);
}

void PlotSeries::showAreas(const std::vector<Plot::Area>& areas)
{
    if (m_areas.size() < areas.size()) {
        // Series are drawn in the order of their adding, and lines belong on top.
        for (QLineSeries* line : std::exchange(m_lines, {})) {
            m_chart.removeSeries(line);
            delete line;
        }
    }
    while (m_areas.size() < areas.size()) {
        auto* area = new QAreaSeries;
        area->setUpperSeries(new QLineSeries(area));
        area->setLowerSeries(new QLineSeries(area));
        m_areas.push_back(add(area));
        area->setPen(Qt::NoPen);
    }
    for (std::size_t index = 0; index < m_areas.size(); ++index) {
        QAreaSeries& series = *m_areas[index];
        series.setVisible(index < areas.size());
        if (index < areas.size()) {
            series.setBrush(areas[index].colour);
            replace(*series.upperSeries(), areas[index].upper);
            replace(*series.lowerSeries(), areas[index].lower);
        }
    }
}

void PlotSeries::showLines(const std::vector<Plot::Line>& lines)
{
    while (m_lines.size() < lines.size()) {
        m_lines.push_back(add(new QLineSeries));
    }
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        QLineSeries& series = *m_lines[index];
        series.setVisible(index < lines.size());
        if (index < lines.size()) {
            const Plot::Line& line = lines[index];
            // A solid line is drawn stretch by stretch, and flat caps would leave a seam at each
            // point.
            const Qt::PenCapStyle caps = line.dashes == Qt::SolidLine ? Qt::SquareCap : Qt::FlatCap;
            series.setPen(QPen(line.colour,
                               line.width * QFontMetricsF(QApplication::font()).height() / 14,
                               line.dashes, caps, Qt::BevelJoin));
            replace(series, line.points);
        }
    }
}

void PlotSeries::showBars(const std::vector<Plot::BarSegment>& segments)
{
    if (m_bars == nullptr) {
        if (segments.empty()) {
            return;
        }
        m_bars = add(new QHorizontalStackedBarSeries);
    }
    while (m_bars->count() < std::ssize(segments)) {
        m_bars->append(new QBarSet({}));
    }
    const QList<QBarSet*> sets = m_bars->barSets();
    for (qsizetype index = 0; index < sets.size(); ++index) {
        QBarSet& set = *sets[index];
        const Plot::BarSegment segment = index < std::ssize(segments)
                                             ? segments[static_cast<std::size_t>(index)]
                                             : Plot::BarSegment();
        set.setPen(QPen(Qt::NoPen));
        set.setBrush(segment.brush);
        if (set.count() != segment.lengths.size()) {
            set.remove(0, set.count());
            set.append(segment.lengths);
        }
        for (int bar = 0; bar < set.count(); ++bar) {
            if (set.at(bar) != segment.lengths[bar]) {
                set.replace(bar, segment.lengths[bar]);
            }
        }
    }
}

} // namespace grownups
