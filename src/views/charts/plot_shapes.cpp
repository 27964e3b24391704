#include "views/charts/plot_shapes.h"

#include "text/figures.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QApplication>

#include <cmath>

namespace grownups {

Plot::Area columnsOf(const QString& name, Range values, const Height& height, const QColor& colour)
{
    constexpr int mostWithGaps = 70;
    Plot::Area area{name, {}, {{values.min - 0.5, 0}, {values.max + 0.5, 0}}, colour};
    if (values.max - values.min > mostWithGaps) {
        area.upper = stepsOf(values, height);
        return area;
    }
    constexpr double half = 0.42;
    for (int value = values.min; value <= values.max; ++value) {
        const double top = height(value);
        area.upper << QPointF(value - half, 0) << QPointF(value - half, top)
                   << QPointF(value + half, top) << QPointF(value + half, 0);
    }
    return area;
}

QList<QPointF> stepsOf(Range values, const Height& height)
{
    constexpr int mostSteps = 500;
    const int stride = (values.max - values.min) / mostSteps + 1;
    QList<QPointF> points;
    for (int value = values.min; value <= values.max; value += stride) {
        const double top = height(value);
        points << QPointF(value - 0.5, top)
               << QPointF(std::min(value + stride, values.max + 1) - 0.5, top);
    }
    return points;
}

void addBands(Plot& plot, const std::vector<BandPoint>& points, const QColor& colour)
{
    const QColor card = Theme::current().card;
    Plot::Area wide{
        QCoreApplication::translate("Plot", "90% of cases"), {}, {}, blend(card, colour, 0.16)};
    Plot::Area narrow{
        QCoreApplication::translate("Plot", "50%"), {}, {}, blend(card, colour, 0.38)};
    for (const auto& [x, bands] : points) {
        wide.upper << QPointF(x, bands.p95);
        wide.lower << QPointF(x, bands.p5);
        narrow.upper << QPointF(x, bands.p75);
        narrow.lower << QPointF(x, bands.p25);
    }
    plot.areas.push_back(wide);
    plot.areas.push_back(narrow);
}

Plot::Line upright(const QString& name, double x, const Plot::Axis& y, const QColor& colour)
{
    return {name, {{x, y.min}, {x, y.max}}, colour, 1.4, Qt::DashLine};
}

Plot::Axis axisUpTo(const QString& title, double most)
{
    // Coarse steps keep the axis still under a slider.
    const double wanted = std::max(1.0, most * 1.12);
    const double step = std::max(1.0, std::pow(10, std::floor(std::log10(wanted))) / 2);
    return {title, 0, std::ceil(wanted / step) * step};
}

Plot::Axis percentAxis(const QString& title, double mostOdds)
{
    Plot::Axis axis = axisUpTo(title, mostOdds * 100);
    axis.max = std::min(axis.max, 108.0);
    axis.labels = Plot::Axis::Labels::Percent;
    return axis;
}

Plot::Axis columnAxis(const QString& title, Range values)
{
    return {title, values.min - 0.7, values.max + 0.7};
}

void hoverByColumn(Plot& plot, Range values,
                   std::function<std::optional<Plot::Hover>(int)> describe)
{
    plot.hover = [values, describe = std::move(describe)](const QPointF& place,
                                                          const PlotMap& map) {
        const int value = qRound(map.value(place).x());
        return values.contains(value) ? describe(value) : std::nullopt;
    };
}

double marginFor(const QStringList& names)
{
    const QFontMetricsF metrics(smaller(QApplication::font(), QFont::Bold));
    double widest = 0;
    for (const QString& name : names) {
        widest = std::max(widest, metrics.horizontalAdvance(name));
    }
    return widest / metrics.height();
}

Plot oddsBars(const QString& title, const std::vector<std::pair<QString, double>>& rows)
{
    const auto count = static_cast<double>(rows.size());
    QStringList names;
    Plot::BarSegment bars{.brush = Theme::current().accent};
    double peak = 0;
    for (const auto& [name, odds] : rows) {
        names << name;
        bars.lengths.prepend(100 * odds);
        peak = std::max(peak, odds);
    }
    Plot plot{.title = title,
              .x = percentAxis(QCoreApplication::translate("Plot", "Chance"), peak),
              .y = {{}, count - std::max(count, 5.0) - 0.5, count - 0.5, Plot::Axis::Labels::None},
              .leftMargin = marginFor(names),
              .bars = {bars},
              .barWidth = 0.6};
    plot.decorate = [rows](QPainter& painter, const PlotMap& map) {
        const Theme theme = Theme::current();
        auto y = static_cast<double>(rows.size());
        for (const auto& [name, odds] : rows) {
            y -= 1;
            const QRectF lane(map.place({0, y + 0.5}), map.place({100 * odds, y - 0.5}));
            paintText(painter, QRectF(0, lane.top(), lane.left() - 6, lane.height()), name,
                      map.font, theme.text, Qt::AlignRight);
            const QRectF beyond(QPointF(lane.right() + 4, lane.top()),
                                QPointF(map.area.right(), lane.bottom()));
            const QString figure = text::Figures::percent(odds);
            if (beyond.width() > textWidth(figure, map.font)) {
                paintText(painter, beyond, figure, map.font, theme.text);
            } else {
                paintText(painter, lane.adjusted(0, 0, -4, 0), figure, map.font, theme.onAccent,
                          Qt::AlignRight);
            }
        }
    };
    plot.table = [title, rows] {
        text::Table table{.columns = {{QStringLiteral("outcome"), title},
                                      {QStringLiteral("percent"),
                                       QCoreApplication::translate("Plot", "Chance, %"), 1}}};
        for (const auto& [name, odds] : rows) {
            table.rows.push_back({name, 100 * odds});
        }
        return table;
    };
    plot.hover = [rows](const QPointF& place, const PlotMap& map) -> std::optional<Plot::Hover> {
        const auto index = std::ssize(rows) - 1 - qRound(map.value(place).y());
        if (index < 0 || index >= std::ssize(rows)) {
            return std::nullopt;
        }
        const auto& [name, odds] = rows[static_cast<std::size_t>(index)];
        return Plot::Hover{name, text::Figures::odds(odds)};
    };
    return plot;
}

} // namespace grownups
