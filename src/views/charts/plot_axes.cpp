#include "views/charts/plot_axes.h"

#include "text/figures.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <cmath>

namespace grownups {

namespace {

// These are in lines of text.
constexpr double titleRoom = 1.3;
constexpr double labelGap = 0.4;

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

QString tickLabelOf(double value, Plot::Axis::Labels labels)
{
    if (labels == Plot::Axis::Labels::Percent) {
        return text::Figures::wholePercent(qRound(value));
    }
    return text::Figures::count(
        qRound64(labels == Plot::Axis::Labels::PowersOfTen ? std::pow(10, value) : value));
}

std::vector<PlotAxes::Tick> ticksOf(const Plot::Axis& axis, double mostTicks)
{
    std::vector<PlotAxes::Tick> ticks;
    if (axis.labels == Plot::Axis::Labels::None || axis.max <= axis.min) {
        return ticks;
    }
    const double interval = tickInterval(axis, mostTicks);
    for (qint64 count = qCeil(axis.min / interval); count <= qFloor(axis.max / interval); ++count) {
        const double value = static_cast<double>(count) * interval;
        ticks.push_back({value, tickLabelOf(value, axis.labels)});
    }
    return ticks;
}

/// The last label has the most digits.
double widestOf(const std::vector<PlotAxes::Tick>& ticks, const QFont& font)
{
    return ticks.empty() ? 0 : textWidth(ticks.back().label, font);
}

} // namespace

PlotAxes::PlotAxes(const Plot& plot, const QSizeF& size, const QFont& font)
    : m_size(size), m_xTitle(plot.x.title), m_yTitle(plot.y.title)
{
    const double line = QFontMetricsF(font).height();
    const auto roomFor = [line](const QString& title) {
        return title.isEmpty() ? 0 : titleRoom * line;
    };
    const bool hasXLabels = plot.x.labels != Plot::Axis::Labels::None;
    const double top = std::ceil(line / 2);
    const double bottom =
        std::floor(size.height() - roomFor(m_xTitle) - (hasXLabels ? 1 + labelGap : 0.5) * line);
    constexpr double mostYTicks = 9;
    m_yTicks = ticksOf(plot.y, std::min(mostYTicks, (bottom - top) / (1.9 * line)));

    m_leftMargin = std::min(plot.leftMargin * line, size.width() * 0.42);
    const double left = std::ceil(m_leftMargin + roomFor(m_yTitle) + widestOf(m_yTicks, font)
                                  + 2 * labelGap * line);
    const double digits = plot.x.labels == Plot::Axis::Labels::PowersOfTen
                              ? plot.x.max
                              : std::log10(std::max(10.0, plot.x.max));
    m_xTicks = ticksOf(plot.x, (size.width() - left - line) / ((1.2 + 0.8 * digits) * line));
    const double right = std::floor(size.width() - widestOf(m_xTicks, font) / 2 - 2);

    m_map = {QRectF(left, top, std::max(1.0, right - left), std::max(1.0, bottom - top)),
             QRectF(QPointF(plot.x.min, plot.y.min), QPointF(plot.x.max, plot.y.max)), font};
}

void PlotAxes::paint(QPainter& painter) const
{
    const Theme theme = Theme::current();
    const QRectF& area = m_map.area;
    const double line = QFontMetricsF(m_map.font).height();
    const auto write = [&](const QRectF& room, const QString& words, Qt::Alignment alignment) {
        paintText(painter, room, words, m_map.font, theme.muted, alignment);
    };
    for (const auto& [value, label] : m_xTicks) {
        const double x = std::floor(m_map.place({value, 0}).x());
        painter.fillRect(QRectF(x, area.top(), 1, area.height()), theme.grid);
        write({x - 4 * line, area.bottom() + labelGap * line, 8 * line, line}, label,
              Qt::AlignHCenter);
    }
    for (const auto& [value, label] : m_yTicks) {
        const double y = std::floor(m_map.place({0, value}).y());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme.grid);
        write({0, y - line / 2, area.left() - labelGap * line, line}, label, Qt::AlignRight);
    }

    // A title is centred on its axis, and may be as long as the chart allows.
    const auto roomAround = [line](double middle, double length, double start) {
        const double half = std::min(middle, length - middle);
        return QRectF(middle - half, start, 2 * half, line);
    };
    write(roomAround(area.center().x(), m_size.width(), m_size.height() - line - 1), m_xTitle,
          Qt::AlignHCenter);
    painter.save();
    painter.translate(m_leftMargin, m_size.height());
    painter.rotate(-90);
    write(roomAround(m_size.height() - area.center().y(), m_size.height(), 1), m_yTitle,
          Qt::AlignHCenter);
    painter.restore();
}

} // namespace grownups
