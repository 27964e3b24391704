#include "views/charts/plot_table.h"

#include <QCoreApplication>

#include <cmath>

namespace grownups {

text::Table tableOf(const Plot& plot, const PlotMap& map)
{
    constexpr double mostSteps = 400;
    QList<QPointF> values;
    if (!plot.bars.empty()) {
        for (auto bar = plot.bars.front().lengths.size(); bar-- > 0;) {
            values << QPointF(plot.x.min, static_cast<double>(bar));
        }
    } else if (plot.lines.empty() && plot.areas.empty() && !plot.dots.empty()) {
        values = plot.dots.front().points;
    } else {
        const int stride = static_cast<int>((plot.x.max - plot.x.min) / mostSteps) + 1;
        // Above the data, so that it is the column that answers and not a point in it.
        for (auto x = static_cast<int>(std::ceil(plot.x.min)); x <= plot.x.max; x += stride) {
            values << QPointF(x, plot.y.max);
        }
    }
    text::Table table{
        .columns = {{QStringLiteral("where"), plot.bars.empty() ? plot.x.title : QString()},
                    {QStringLiteral("values"), plot.title}}};
    for (const QPointF& value : values) {
        if (const auto hover = plot.hover ? plot.hover(map.place(value), map) : std::nullopt) {
            table.rows.push_back({hover->heading, hover->words});
        }
    }
    return table;
}

} // namespace grownups
