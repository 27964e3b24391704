#include "views/charts/plot_series.h"

#include "views/theme/theme.h"

#include <QApplication>
#include <QAreaSeries>
#include <QBarSet>
#include <QChart>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace grownups {

namespace {

double tickInterval(const Plot::Axis& axis, double mostTicks)
{
    const double least = (axis.max - axis.min) / std::max(1.5, mostTicks);
    if (axis.unit > 0) {
        return axis.unit * std::exp2(std::max(0.0, std::ceil(std::log2(least / axis.unit))));
    }
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double step : {1.0, 2.0, 5.0}) {
        if (step * power >= least) {
            return std::max(1.0, step * power);
        }
    }
    return std::max(1.0, 10 * power);
}

void fitAxis(QValueAxis& axis, const Plot::Axis& wanted, double mostTicks, const QFont& font)
{
    const bool labelled = wanted.labels != Plot::Axis::Labels::None;
    const QString format = wanted.labels == Plot::Axis::Labels::Percent ? QStringLiteral("%.0f%")
                                                                        : QStringLiteral("%.0f");
    // Several of these setters lay the chart out again even when nothing changes.
    if (axis.labelFormat() != format) {
        axis.setLabelFormat(format);
    }
    if (const double interval = tickInterval(wanted, mostTicks); axis.tickInterval() != interval) {
        // A fine interval on a long axis would make thousands of ticks, if only for a moment.
        if (interval < axis.tickInterval()) {
            axis.setRange(wanted.min, wanted.max);
        }
        axis.setTickInterval(interval);
    }
    axis.setRange(wanted.min, wanted.max);
    axis.setLabelsVisible(labelled);
    axis.setGridLineVisible(labelled);
    axis.setTitleText(wanted.title.toHtmlEscaped());
    axis.setLabelsFont(font);
    axis.setTitleFont(font);
}

void replace(QLineSeries& series, const QList<QPointF>& points)
{
    if (series.points() != points) {
        series.replace(points);
    }
}

} // namespace

PlotSeries::PlotSeries(QChart& chart) : m_chart(chart), m_x(new QValueAxis), m_y(new QValueAxis)
{

    for (QValueAxis* axis : {m_x, m_y}) {
        chart.addAxis(axis, axis == m_x ? Qt::AlignBottom : Qt::AlignLeft);
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setTickInterval(1);
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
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
    const Theme theme = Theme::current();
    for (QValueAxis* axis : {m_x, m_y}) {
        axis->setGridLinePen(QPen(theme.grid, 1));
        axis->setLabelsBrush(theme.muted);
        axis->setTitleBrush(theme.muted);
    }
    showAreas(plot.areas);
    showBars(plot.bars);
    if (m_bars != nullptr && m_bars->barWidth() != plot.barWidth) {
        m_bars->setBarWidth(plot.barWidth);
    }
    showLines(plot.lines);
}

void PlotSeries::fit(const Plot& plot, const QSizeF& size, const QFont& font)
{
    const double line = QFontMetricsF(font).height();
    // Sizes here are in lines of text: what the other axis takes, and what one label needs.
    constexpr double forYAxis = 4;
    constexpr double forXAxis = 3;
    constexpr double perYLabel = 1.9;
    const double digits = std::log10(std::max(10.0, plot.x.max));
    const double perXLabel = 1.2 + 0.8 * digits;
    fitAxis(*m_x, plot.x, (size.width() / line - forYAxis - plot.leftMargin) / perXLabel, font);
    fitAxis(*m_y, plot.y, std::min(9.0, (size.height() / line - forXAxis) / perYLabel), font);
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
            series.setPen(QPen(line.colour,
                               line.width * QFontMetricsF(QApplication::font()).height() / 14,
                               line.dashes, Qt::FlatCap, Qt::BevelJoin));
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
