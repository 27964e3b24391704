#include "views/forecast/kills_plots.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/forecast/forecast_tables.h"
#include "text/forecast/forecast_text.h"
#include "views/charts/plot_shapes.h"
#include "views/forecast/column_labels.h"
#include "views/forecast/ghost.h"
#include "views/theme/theme.h"

namespace grownups {

using namespace Qt::StringLiterals;
using namespace text;

namespace {

double tallied(const Distribution& kills, int count, Tally tally)
{
    if (tally == Tally::Exactly) {
        return kills.oddsOf(count);
    }
    return tally == Tally::AtMost ? kills.atMost(count) : kills.atLeast(count);
}

/// All of a short distribution; of a long one, all but the tails that no eye could see.
Range visibleRange(const Distribution& kills)
{
    constexpr int few = 24;
    const Range all = kills.range();
    constexpr double hiddenShare = 1e-5;
    Range shown = all.max - all.min <= few
                      ? all
                      : Range{kills.percentile(hiddenShare), kills.percentile(1 - hiddenShare)};
    // A wait for a rare roll has a tail so long that it would squeeze the rest into a corner.
    if (const int likelyEnd = kills.percentile(0.999); shown.max - likelyEnd > few) {
        shown.max = likelyEnd + few;
    }
    const int margin = shown.max - shown.min < 4 ? 3 : 1;
    // The odds of more kills than are listed stand together, and are no column of the chart.
    const bool endsUnlisted = all.max == mostKillsListed + 1;
    const int last =
        endsUnlisted ? std::min(shown.max + margin, mostKillsListed) : shown.max + margin;
    return {std::clamp(shown.min - margin, 0, last - 1), last};
}

double peakOf(const Distribution& kills, Tally tally)
{
    const int visibleEnd = kills.isEmpty() ? -1 : visibleRange(kills).max;
    const double peak = kills.peakIn({kills.range().min, visibleEnd});
    return tally == Tally::Exactly ? peak : 1;
}

QString killsHeading(int count)
{
    return KillsPlots::tr("%n kills", nullptr, count);
}

/// Says why there is nothing to draw, if so.
Plot framed(const QString& title, const KillsPlots::Subject& subject)
{
    Plot plot{.title = title,
              .x = {KillsPlots::tr("Kills"), 0, 10},
              .y = percentAxis(KillsPlots::tr("Chance"), 1)};
    if (subject.forecast.path.kills.max == 0) {
        plot.emptyMessage =
            ForecastText::answer(subject.forecast, subject.prey, subject.game) + u'.';
    }
    return plot;
}

Range covering(Range first, Range second)
{
    return first.including(second.min).including(second.max);
}

QString titleOf(const KillsPlots::Subject& subject)
{
    if (subject.forecast.path.dies()) {
        return KillsPlots::tr("Kills that it has left");
    }
    return fill(subject.forecast.goal.form ? KillsPlots::tr("Kills needed to become %1")
                                           : KillsPlots::tr("Kills needed to reach %1"),
                ForecastText::goal(subject.forecast, subject.game));
}

QList<QPointF> outlineOf(const Distribution& kills, Tally tally)
{
    // Only where it changes: a long flat tail would hide other lines.
    return kills.isEmpty() ? QList<QPointF>() : stepsOf(visibleRange(kills), [&](int count) {
        return 100 * tallied(kills, count, tally);
    });
}

/// Pinned plans keep clear of the colours that mean this monster and a what-if.
QColor colourOfPlan(std::size_t place)
{
    const Theme theme = Theme::current();
    return std::array{theme.accent, theme.text, blend(theme.card, theme.accent, 0.6), theme.muted,
                      blend(theme.text, theme.accent, 0.5)}
        .at(place);
}

/// A column of chances in a chart's table.
struct ChanceColumn {
    Table::Column column;
    Distribution kills;
    Tally tally = Tally::Exactly;
};

std::function<Table()> tableOf(Range shown, std::vector<ChanceColumn> all)
{
    return [shown, all = std::move(all)] {
        Table table{.columns = {{u"kills"_s, KillsPlots::tr("Kills")}}};
        for (const ChanceColumn& chances : all) {
            table.columns.push_back(chances.column);
        }
        for (int count = shown.min; count <= shown.max; ++count) {
            Table::Row& row = table.rows.emplace_back(Table::Row{count});
            for (const ChanceColumn& chances : all) {
                row.emplace_back(Figures::percent(tallied(chances.kills, count, chances.tally)));
            }
        }
        return table;
    };
}

/// A what-if has put the target out of reach, and only the chances without it are left to draw.
Plot withGhostAlone(Plot plot, const Distribution& ghost, Tally tally)
{
    const Range shown = visibleRange(ghost);
    plot.x = columnAxis(plot.x.title, shown);
    plot.y = percentAxis(plot.y.title, peakOf(ghost, tally) * 1.15);
    plot.notes = {{std::exchange(plot.emptyMessage, {}),
                   {plot.x.min, plot.y.max},
                   Theme::current().text,
                   true}};
    plot.lines = {Ghost::line(outlineOf(ghost, tally))};
    plot.table = tableOf(shown, {{Ghost::column(), ghost, tally}});
    return plot;
}

} // namespace

QStringList KillsPlots::tallies()
{
    return {tr("Exactly"), tr("At most"), tr("At least")};
}

Plot KillsPlots::kills(const Subject& subject, const KillsToGoal* unedited, Tally tally)
{
    const Theme theme = Theme::current();
    const Distribution& kills = subject.forecast.killsToEnd();
    const Distribution ghost =
        unedited != nullptr ? Ghost::of(unedited->killsToEnd(), kills) : Distribution();
    Plot plot = framed(titleOf(subject), subject);
    if (!plot.emptyMessage.isEmpty()) {
        return ghost.isEmpty() ? plot : withGhostAlone(plot, ghost, tally);
    }
    const Range shown =
        covering(visibleRange(kills), visibleRange(ghost.isEmpty() ? kills : ghost));
    const auto chanceOf = [kills, tally](int count) { return tallied(kills, count, tally); };
    plot.x = columnAxis(tr("Kills"), shown);
    plot.y = percentAxis(tr("Chance"), std::max(peakOf(kills, tally), peakOf(ghost, tally)));
    const std::array names{tr("chance that it takes exactly this many"),
                           tr("chance that it takes this many or fewer"),
                           tr("chance that it takes this many or more")};
    plot.areas = {columnsOf(
        entryFor(tally, names), shown, [&](int count) { return 100 * chanceOf(count); },
        blend(theme.card, theme.accent, 0.55))};
    plot.lines = {upright(fill(tr("average %1"), Figures::decimal(subject.forecast.meanKills, 2)),
                          subject.forecast.meanKills, plot.y, theme.accent)};
    // Dashes are for the ghost.
    plot.lines.front().dashes = Qt::SolidLine;
    std::vector<ChanceColumn> columns{{{u"exactly"_s, tr("Exactly")}, kills, Tally::Exactly},
                                      {{u"at_most"_s, tr("At most")}, kills, Tally::AtMost},
                                      {{u"at_least"_s, tr("At least")}, kills, Tally::AtLeast}};
    if (ghost.isEmpty()) {
        labelColumns(plot, shown, chanceOf);
    } else {
        plot.lines.push_back(Ghost::line(outlineOf(ghost, tally)));
        columns.push_back({Ghost::column(), ghost, tally});
    }
    plot.table = tableOf(shown, std::move(columns));
    hoverByColumn(plot, shown, [kills, ghost, tally](int count) {
        return Plot::Hover{
            killsHeading(count),
            fill(tr("Exactly: %1\nAt most: %2\nAt least: %3"),
                 Figures::percent(kills.oddsOf(count)), Figures::percent(kills.atMost(count)),
                 Figures::percent(kills.atLeast(count)))
                + (ghost.isEmpty()
                       ? QString()
                       : Ghost::note(fill(tr("%1 (%2)"),
                                          Figures::percent(tallied(ghost, count, tally)),
                                          tallies().at(static_cast<qsizetype>(tally))))),
            // Halfway up, since the column's figure stands at its top.
            QPointF(count, 50 * tallied(kills, count, tally))};
    });
    return plot;
}

void KillsPlots::markColumn(Plot& plot, int kills, const KillsToGoal& forecast, Tally tally)
{
    if (plot.emptyMessage.isEmpty()) {
        plot.x.min = std::min(plot.x.min, kills - 0.5);
        plot.x.max = std::max(plot.x.max, kills + 0.5);
        plot.lines.push_back({fill(tr("%1: %2"), killsHeading(kills),
                                   Figures::percent(tallied(forecast.killsToEnd(), kills, tally))),
                              {{kills - 0.5, 0},
                               {kills - 0.5, plot.y.max},
                               {kills + 0.5, plot.y.max},
                               {kills + 0.5, 0}},
                              Theme::current().marker});
    }
}

Plot KillsPlots::plans(const std::vector<ComparedPlan>& plans, const PlanOutcome* unedited,
                       Tally tally)
{
    constexpr std::array dashes{Qt::SolidLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine,
                                Qt::DashLine};
    Plot plot{.title = tr("Kills in all")};
    std::vector<ChanceColumn> all;
    for (const ComparedPlan& plan : plans) {
        const std::size_t place = all.size();
        all.push_back(
            {{u"plan%1"_s.arg(place), ForecastTables::tag(place)}, plan.outcome.kills, tally});
        plot.lines.push_back({ForecastTables::tag(place), outlineOf(plan.outcome.kills, tally),
                              colourOfPlan(place), 2, dashes.at(place)});
    }
    const Distribution ghost = unedited != nullptr
                                   ? Ghost::of(unedited->kills, plans.front().outcome.kills)
                                   : Distribution();
    if (!ghost.isEmpty()) {
        all.push_back({Ghost::column(), ghost, tally});
        plot.lines.push_back(Ghost::line(outlineOf(ghost, tally)));
    }

    std::optional<Range> shown;
    double peak = 0;
    for (const ChanceColumn& each : all) {
        if (!each.kills.isEmpty()) {
            const Range own = visibleRange(each.kills);
            shown = covering(shown.value_or(own), own);
            peak = std::max(peak, peakOf(each.kills, tally));
        }
    }
    plot.x = columnAxis(tr("Kills"), shown.value_or(Range{0, 10}));
    plot.y = percentAxis(tr("Chance"), peak);
    if (!shown) {
        plot.emptyMessage = tr("No plan ever finishes.");
        return plot;
    }
    plot.table = tableOf(*shown, all);
    hoverByColumn(plot, *shown, [all](int count) {
        QStringList lines;
        for (const ChanceColumn& each : all) {
            lines << fill(tr("%1: %2"), each.column.title,
                          Figures::percent(tallied(each.kills, count, each.tally)));
        }
        return Plot::Hover{killsHeading(count), lines.join(u'\n')};
    });
    return plot;
}

Plot KillsPlots::sampled(const Subject& subject, const KillsToGoal* unedited, const Sample& sample)
{
    const Theme theme = Theme::current();
    const Distribution& exact = subject.forecast.killsToEnd();
    Plot plot = framed(sample.runs == 0 ? tr("Simulated runs and the exact chances")
                                        : tr("Simulated runs: %Ln", nullptr, sample.runs),
                       subject);
    if (!plot.emptyMessage.isEmpty()) {
        return plot;
    }

    Distribution shares;
    shares.add(sample.kills, 1.0 / std::max(1, sample.runs));
    Range shown = visibleRange(exact);
    if (!shares.isEmpty()) {
        shown = covering(shown, shares.range());
    }
    const Distribution ghost =
        unedited != nullptr ? Ghost::of(unedited->killsToEnd(), exact) : Distribution();
    if (!ghost.isEmpty()) {
        shown = covering(shown, visibleRange(ghost));
    }
    plot.x = columnAxis(tr("Kills"), shown);
    plot.y = percentAxis(tr("Share of runs"),
                         std::max({peakOf(exact, Tally::Exactly), peakOf(shares, Tally::Exactly),
                                   peakOf(ghost, Tally::Exactly)}));
    plot.areas = {columnsOf(
        tr("simulated"), shown, [&](int count) { return 100 * shares.oddsOf(count); },
        blend(theme.card, theme.marker, 0.5))};
    plot.lines = {{.name = tr("exact"),
                   .points = stepsOf(shown, [&](int count) { return 100 * exact.oddsOf(count); }),
                   .colour = theme.accent,
                   .isAnswer = true}};
    std::vector<ChanceColumn> columns{{{u"sampled"_s, tr("Share of runs")}, shares},
                                      {{u"exact"_s, tr("Exact chance")}, exact}};
    if (!ghost.isEmpty()) {
        plot.lines.push_back(Ghost::line(outlineOf(ghost, Tally::Exactly)));
        columns.push_back({Ghost::column(), ghost});
    }
    plot.table = tableOf(shown, std::move(columns));
    hoverByColumn(plot, shown, [exact, shares](int count) {
        return Plot::Hover{killsHeading(count), fill(tr("Simulated: %1\nExact: %2"),
                                                     Figures::percent(shares.oddsOf(count)),
                                                     Figures::percent(exact.oddsOf(count)))};
    });
    return plot;
}

} // namespace grownups
