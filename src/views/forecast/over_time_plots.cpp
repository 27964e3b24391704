#include "views/forecast/over_time_plots.h"

#include "text/fill.h"
#include "text/species/species_text.h"
#include "views/charts/plot_shapes.h"
#include "views/forecast/band_figures.h"
#include "views/forecast/ghost.h"
#include "views/growth/form_bands.h"
#include "views/theme/theme.h"

using namespace Qt::StringLiterals;

namespace grownups {

using namespace text;

namespace {

int lastKillOf(const Trajectory& trajectory)
{
    return trajectory.points.empty() ? 0 : trajectory.points.back().kills;
}

/// A monster that has stopped growing stays as it is, for as long as `longest` runs.
QList<QPointF> mediansOf(const Trajectory& trajectory, Bands Trajectory::Point::*figure,
                         const Trajectory& longest)
{
    QList<QPointF> medians;
    for (const Trajectory::Point& point : trajectory.points) {
        medians << QPointF(point.kills, (point.*figure).median);
    }
    for (const Trajectory::Point& point : longest.points) {
        if (trajectory.hasStopped && point.kills > lastKillOf(trajectory)) {
            medians << QPointF(point.kills, medians.back().y());
        }
    }
    return medians;
}

std::vector<Plot::Band> formsAlong(const Trajectory& trajectory, const Results& results, double end)
{
    std::vector<Plot::Band> bands{{SpeciesText::name(results.monster(), results.game()), 0, end}};
    for (const auto& [into, kills] : trajectory.changes) {
        bands.back().to = kills;
        bands.push_back(
            {into.dead ? OverTimePlots::tr("mostly dead") : SpeciesText::name(into, results.game()),
             static_cast<double>(kills), end, bands.size() % 2 == 1});
    }
    return mergedOnLoop(std::move(bands), capBy(results.monster(), Route::Kills, results.game()));
}

/// Marks where the monster would change its form without the what-ifs, if that is elsewhere.
void markUneditedChanges(Plot& plot, const Trajectory& trajectory, const Trajectory& unedited)
{
    // Forms that run in a loop change too often to mark.
    constexpr std::size_t mostMarked = 6;
    QString name = OverTimePlots::tr("new form without the what-if");
    for (const Trajectory::Change& change :
         std::span(unedited.changes).first(std::min(mostMarked, unedited.changes.size()))) {
        if (std::ranges::count(trajectory.changes, change.medianKills,
                               &Trajectory::Change::medianKills)
            == 0) {
            // It stops short of the forms' names, and only the first is named in the legend.
            const auto x = static_cast<double>(change.medianKills);
            plot.lines.push_back({std::exchange(name, {}),
                                  {{x, 0}, {x, plot.y.max * 0.88}},
                                  Theme::current().whatIf,
                                  1,
                                  Qt::DotLine});
        }
    }
}

Plot againstKills(const QString& title, const QString& axis, Bands Trajectory::Point::*figure,
                  const Trajectory& trajectory, const Trajectory* unedited, const Results& results)
{
    const Theme theme = Theme::current();
    const Trajectory& longest =
        unedited != nullptr && lastKillOf(*unedited) > lastKillOf(trajectory) ? *unedited
                                                                              : trajectory;
    const QList<QPointF> medians = mediansOf(trajectory, figure, longest);
    QList<QPointF> ghost = unedited != nullptr ? mediansOf(*unedited, figure, longest) : medians;
    if (ghost == medians) {
        ghost.clear();
    }
    Plot plot{.title = title,
              .x = {OverTimePlots::tr("Kills"), 0, std::max<double>(1, lastKillOf(longest))}};
    std::vector<BandPoint> points;
    double most = std::max(1.0, BandFigures::peakOf(ghost));
    for (const Trajectory::Point& point : trajectory.points) {
        points.push_back({static_cast<double>(point.kills), point.*figure});
        most = std::max<double>(most, (point.*figure).p95);
    }
    plot.y = axisUpTo(axis, most * 1.05);
    addBands(plot, points, theme.accent);
    plot.lines = {{OverTimePlots::tr("median"), medians, theme.accent}};
    if (!ghost.isEmpty()) {
        // From where the two part, so that it does not cover the median before that.
        const qsizetype shared =
            std::ranges::mismatch(std::as_const(ghost), medians).in1 - ghost.cbegin();
        plot.lines.push_back(Ghost::line(ghost.mid(std::max<qsizetype>(0, shared - 1))));
    }
    if (unedited != nullptr) {
        markUneditedChanges(plot, trajectory, *unedited);
    }
    if (trajectory.points.empty()) {
        plot.emptyMessage = OverTimePlots::tr("It is dead.");
    }
    plot.bands = formsAlong(trajectory, results, plot.x.max);
    plot.table = [points, ghost] {
        Table table = BandFigures::table({u"kills"_s, OverTimePlots::tr("Kills")}, points);
        BandFigures::addHeights(table, Ghost::column(), ghost, 0);
        return table;
    };
    hoverByColumn(
        plot, {0, qRound(plot.x.max)}, [points, ghost](int kills) -> std::optional<Plot::Hover> {
            const auto point = std::ranges::lower_bound(points, kills, {}, &BandPoint::x);
            if (point == points.end()) {
                return std::nullopt;
            }
            return Plot::Hover{OverTimePlots::tr("After %n kills", nullptr, qRound(point->x)),
                               BandFigures::spread(point->bands)
                                   + BandFigures::ghostNoteAt(ghost, point->x, 0),
                               QPointF(point->x, point->bands.median)};
        });
    return plot;
}

} // namespace

Plot OverTimePlots::level(const Trajectory& trajectory, const Trajectory* unedited,
                          const Results& results)
{
    return againstKills(tr("Its level, kill by kill"), tr("Level"), &Trajectory::Point::level,
                        trajectory, unedited, results);
}

Plot OverTimePlots::maxHp(const Trajectory& trajectory, const Trajectory* unedited,
                          const Results& results)
{
    return againstKills(tr("Its maximum HP, kill by kill"), tr("Maximum HP"),
                        &Trajectory::Point::maxHp, trajectory, unedited, results);
}

} // namespace grownups
