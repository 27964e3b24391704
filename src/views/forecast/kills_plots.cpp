#include "views/forecast/kills_plots.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/forecast/forecast_tables.h"
#include "text/forecast/forecast_text.h"
#include "views/charts/plot_shapes.h"
#include "views/theme/theme.h"

#include <cmath>

namespace grownups {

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
    const Range shown =
        all.max - all.min <= few ? all : Range{kills.percentile(1e-5), kills.percentile(1 - 1e-5)};
    const int margin = shown.max - shown.min < 4 ? 3 : 1;
    return {std::max(0, shown.min - margin), shown.max + margin};
}

double peakOf(const Distribution& kills, Tally tally)
{
    double peak = 0;
    for (int count = kills.range().min; count <= kills.range().max; ++count) {
        peak = std::max(peak, kills.oddsOf(count));
    }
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

} // namespace

QStringList KillsPlots::tallies()
{
    return {tr("exactly"), tr("at most"), tr("at least")};
}

Plot KillsPlots::kills(const Subject& subject, Tally tally)
{
    const Theme theme = Theme::current();
    const Distribution& kills = subject.forecast.kills;
    Plot plot = framed(fill(tr("Kills to %1"), ForecastText::goal(subject.forecast, subject.game)),
                       subject);
    if (!plot.emptyMessage.isEmpty()) {
        return plot;
    }

    const Range shown = visibleRange(kills);
    plot.x = columnAxis(tr("Kills"), shown);
    plot.y = percentAxis(tr("Chance"), peakOf(kills, tally));
    const std::array names{tr("needs exactly this many"), tr("needs at most this many"),
                           tr("needs at least this many")};
    plot.areas = {columnsOf(
        names.at(indexOf(tally)), shown,
        [&](int count) { return 100 * tallied(kills, count, tally); },
        blend(theme.card, theme.accent, 0.65))};
    plot.lines = {upright(fill(tr("mean %1"), Figures::decimal(kills.mean(), 2)), kills.mean(),
                          plot.y, theme.marker)};
    hoverByColumn(plot, shown, [kills, tally](int count) {
        return Plot::Hover{killsHeading(count),
                           fill(tr("Exactly: %1\nAt most: %2\nAt least: %3"),
                                Figures::percent(kills.oddsOf(count)),
                                Figures::percent(kills.atMost(count)),
                                Figures::percent(kills.atLeast(count))),
                           QPointF(count, 100 * tallied(kills, count, tally))};
    });
    return plot;
}

Plot KillsPlots::plans(const std::vector<ComparedPlan>& plans, Tally tally)
{
    std::optional<Range> shown;
    double peak = 0;
    for (const ComparedPlan& plan : plans) {
        if (plan.outcome.finished() > 0) {
            const Range own = visibleRange(plan.outcome.kills);
            shown = shown.value_or(own).including(own.min).including(own.max);
            peak = std::max(peak, peakOf(plan.outcome.kills, tally));
        }
    }
    Plot plot{.title = tr("Kills in all"),
              .x = columnAxis(tr("Kills"), shown.value_or(Range{0, 10})),
              .y = percentAxis(tr("Chance"), peak)};
    if (!shown) {
        plot.emptyMessage = tr("No plan ever finishes.");
        return plot;
    }
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine,
                                Qt::DashDotDotLine};
    std::vector<Distribution> all;
    for (const ComparedPlan& plan : plans) {
        const Distribution& kills = all.emplace_back(plan.outcome.kills);
        const std::size_t place = all.size() - 1;
        // Only where it changes: a long flat tail would hide the others' lines.
        const QList<QPointF> steps =
            kills.isEmpty() ? QList<QPointF>() : stepsOf(visibleRange(kills), [&](int count) {
                return 100 * tallied(kills, count, tally);
            });
        plot.lines.push_back({ForecastTables::tag(place), steps, Theme::current().series(place), 2,
                              dashes.at(place)});
    }
    hoverByColumn(plot, *shown, [all, tally](int count) {
        QStringList lines;
        for (std::size_t place = 0; place < all.size(); ++place) {
            lines << fill(tr("%1: %2"), ForecastTables::tag(place),
                          Figures::percent(tallied(all[place], count, tally)));
        }
        return Plot::Hover{killsHeading(count), lines.join(u'\n')};
    });
    return plot;
}

Plot KillsPlots::sampled(const Subject& subject, const Sample& sample)
{
    const Theme theme = Theme::current();
    const Distribution& exact = subject.forecast.kills;
    Plot plot = framed(tr("Sampled against exact"), subject);
    if (!plot.emptyMessage.isEmpty()) {
        return plot;
    }

    Distribution shares;
    shares.add(sample.kills, 1.0 / std::max(1, sample.runs));
    Range shown = visibleRange(exact);
    if (!shares.isEmpty()) {
        shown = shown.including(shares.range().min).including(shares.range().max);
    }
    plot.x = columnAxis(tr("Kills"), shown);
    plot.y = percentAxis(tr("Share of runs"),
                         std::max(peakOf(exact, Tally::Exactly), peakOf(shares, Tally::Exactly)));
    plot.areas = {columnsOf(
        tr("sampled"), shown, [&](int count) { return 100 * shares.oddsOf(count); },
        blend(theme.card, theme.marker, 0.5))};
    plot.lines = {{tr("exact"),
                   stepsOf(shown, [&](int count) { return 100 * exact.oddsOf(count); }),
                   theme.accent}};
    hoverByColumn(plot, shown, [exact, shares](int count) {
        return Plot::Hover{killsHeading(count), fill(tr("Sampled: %1\nExact: %2"),
                                                     Figures::percent(shares.oddsOf(count)),
                                                     Figures::percent(exact.oddsOf(count)))};
    });
    return plot;
}

Plot KillsPlots::runningMean(const Subject& subject, const Sample& sample)
{
    const Theme theme = Theme::current();
    const Distribution& exact = subject.forecast.kills;
    Plot plot = framed(tr("The mean settles"), subject);
    plot.x = {tr("Runs"), 0, std::max(10.0, sample.runs * 1.02)};
    plot.y = {tr("Mean kills"), 0, 10};
    if (!plot.emptyMessage.isEmpty()) {
        return plot;
    }

    QList<QPointF> means;
    double reach = 1;
    for (const auto& [runs, mean] : sample.means) {
        means << QPointF(runs, mean);
        reach = std::max(reach, std::abs(mean - exact.mean()));
    }
    plot.y.min = std::max(0.0, std::floor(exact.mean() - reach));
    plot.y.max = std::ceil(exact.mean() + reach);
    plot.lines = {
        {fill(tr("exact: %1"), Figures::decimal(exact.mean(), 3)),
         {{0, exact.mean()}, {plot.x.max, exact.mean()}},
         theme.accent,
         1.6,
         Qt::DashLine},
        {means.isEmpty() ? QString()
                         : fill(tr("sampled: %1"), Figures::decimal(sample.kills.mean(), 3)),
         means, theme.marker},
    };
    if (!means.isEmpty()) {
        plot.dots = {{{}, {means.back()}, theme.marker, 4}};
    }
    hoverByColumn(plot, {1, sample.runs}, [means](int runs) -> std::optional<Plot::Hover> {
        const auto point = std::ranges::lower_bound(means, runs, {}, &QPointF::x);
        if (point == means.end()) {
            return std::nullopt;
        }
        return Plot::Hover{tr("After %Ln runs", nullptr, qRound(point->x())),
                           fill(tr("Mean: %1"), Figures::decimal(point->y(), 3)), *point};
    });
    return plot;
}

} // namespace grownups
