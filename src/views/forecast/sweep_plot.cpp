#include "views/forecast/sweep_plot.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "views/charts/plot_shapes.h"
#include "views/forecast/band_figures.h"
#include "views/forecast/ghost.h"
#include "views/theme/theme.h"

using namespace Qt::StringLiterals;

namespace grownups {

using namespace text;

namespace {

QList<QPointF> meansOf(const Sweep& sweep)
{
    QList<QPointF> means;
    for (const Sweep::Point& point : sweep.points) {
        means << QPointF(point.value, point.mean);
    }
    return means;
}

} // namespace

QStringList SweepPlot::inputs()
{
    return {tr("Victim level"), tr("Depth in the dungeon"), tr("Starting HP"), tr("Base level")};
}

Plot SweepPlot::of(const Sweep& sweep, const Sweep* unedited, const Results& results)
{
    const Theme theme = Theme::current();
    const QString input = sweep.input == SweepInput::BaseLevel
                              ? fill(tr("Base level of %1"),
                                     SpeciesText::withArticle(results.game()[results.inspected]))
                              : inputs().value(static_cast<int>(sweep.input));
    const QList<QPointF> means = meansOf(sweep);
    QList<QPointF> ghost = unedited != nullptr ? meansOf(*unedited) : means;
    // A what-if can change how far the input runs without changing the curve.
    ghost.removeIf([&](const QPointF& point) { return !sweep.values.contains(qRound(point.x())); });
    if (ghost == means.first(std::min(means.size(), ghost.size()))) {
        ghost.clear();
    }
    Plot plot{
        .title = sweep.countsKillsLeft ? tr("Kills that it has left, if one thing were different")
                                       : tr("Kills needed, if one thing were different"),
        .x = {input, static_cast<double>(sweep.values.min), static_cast<double>(sweep.values.max)}};
    std::vector<BandPoint> points;
    double most = std::max(1.0, BandFigures::peakOf(ghost));
    for (const Sweep::Point& point : sweep.points) {
        points.push_back({static_cast<double>(point.value), point.kills});
        most = std::max<double>(most, point.kills.p95);
        if (point.value == sweep.current) {
            const QPointF now(point.value, point.mean);
            plot.dots = {{tr("now"), {now}, theme.marker, 5.5}};
            plot.notes = {{fill(tr("%1 kills"), Figures::decimal(point.mean)), now, theme.marker}};
        }
    }
    plot.y = axisUpTo(tr("Kills"), most);
    addBands(plot, points, theme.accent);
    plot.lines = {{tr("average"), means, theme.accent}};
    if (!ghost.isEmpty()) {
        plot.lines.push_back(Ghost::line(ghost));
    }
    if (points.empty()) {
        plot.emptyMessage = tr("The target is out of reach at every value.");
    }
    plot.table = [input, points, means, ghost] {
        Table table = BandFigures::table({u"value"_s, input}, points);
        BandFigures::addHeights(table, {u"mean"_s, tr("Average")}, means, 2);
        BandFigures::addHeights(table, Ghost::column(), ghost, 2);
        return table;
    };
    hoverByColumn(plot, sweep.values, [sweep, input, ghost](int value) {
        const auto point = std::ranges::lower_bound(sweep.points, value, {}, &Sweep::Point::value);
        if (point == sweep.points.end() || point->value - value > sweep.values.max / 100) {
            return Plot::Hover{fill(tr("%1: %2"), input, value),
                               sweep.countsKillsLeft ? tr("It does not die on the way.")
                                                     : tr("The target is out of reach.")};
        }
        return Plot::Hover{fill(tr("%1: %2"), input, point->value),
                           fill(tr("Average: %1"), Figures::decimal(point->mean, 2))
                               + BandFigures::ghostNoteAt(ghost, point->value, 2) + u'\n'
                               + BandFigures::spread(point->kills),
                           QPointF(point->value, point->mean)};
    });
    return plot;
}

} // namespace grownups
