#include "views/forecast/running_mean_plot.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/forecast/forecast_text.h"
#include "views/theme/theme.h"

#include <cmath>

namespace grownups {

using namespace Qt::StringLiterals;
using namespace text;

namespace {

Plot::Area errorBandOf(const KillsToGoal& forecast, const Plot& plot)
{
    constexpr int steps = 40;
    Plot::Area band{.name = RunningMeanPlot::tr("where it is about 19 times in 20"),
                    .colour = blend(Theme::current().card, Theme::current().accent, 0.18),
                    .isAnswer = true};
    for (int step = 0; step <= steps; ++step) {
        const double power = plot.x.max * step / steps;
        const double error = likelyErrorOfMean(forecast, std::pow(10, power));
        band.upper << QPointF(power, std::min(plot.y.max, forecast.meanKills + error));
        band.lower << QPointF(power, std::max(plot.y.min, forecast.meanKills - error));
    }
    return band;
}

Table meansTableOf(const KillsToGoal& forecast, const std::vector<Sample::MeanSoFar>& means)
{
    Table table{.columns = {{u"runs"_s, RunningMeanPlot::tr("Runs")},
                            {u"mean"_s, RunningMeanPlot::tr("Average kills"), 3},
                            {u"exact"_s, RunningMeanPlot::tr("Exact average"), 3},
                            {u"error"_s, RunningMeanPlot::tr("Likely error at most"), 3}}};
    for (const auto& [runs, mean] : means) {
        table.rows.push_back({runs, mean, forecast.meanKills, likelyErrorOfMean(forecast, runs)});
    }
    return table;
}

} // namespace

Plot RunningMeanPlot::of(const KillsPlots::Subject& subject, const Sample& sample)
{
    const Theme theme = Theme::current();
    const KillsToGoal& forecast = subject.forecast;
    const double decades = std::ceil(std::log10(std::max(100, sample.runs)));
    Plot plot{.title = sample.runs == 0 ? tr("The average settles down")
                                        : tr("The average after %Ln runs", nullptr, sample.runs),
              .x = {tr("Runs"), 0, decades + 0.05, Plot::Axis::Labels::PowersOfTen},
              .y = {tr("Average kills"), 0, 10}};
    if (forecast.path.kills.max == 0) {
        plot.emptyMessage = ForecastText::answer(forecast, subject.prey, subject.game) + u'.';
        return plot;
    }

    QList<QPointF> means;
    double reach = std::max(1.0, likelyErrorOfMean(forecast, 1));
    for (const auto& [runs, mean] : sample.means) {
        means << QPointF(std::log10(runs), mean);
        reach = std::max(reach, std::abs(mean - forecast.meanKills));
    }
    plot.y.min = std::max(0.0, std::floor(forecast.meanKills - reach));
    plot.y.max = std::ceil(forecast.meanKills + reach);
    plot.areas = {errorBandOf(forecast, plot)};
    plot.lines = {
        {.name = fill(tr("exact: %1"), Figures::decimal(forecast.meanKills, 3)),
         .points = {{0, forecast.meanKills}, {plot.x.max, forecast.meanKills}},
         .colour = theme.accent,
         .width = 1.6,
         .isAnswer = true},
        {means.isEmpty() ? QString()
                         : fill(tr("simulated: %1"), Figures::decimal(sample.kills.mean(), 3)),
         means, theme.marker},
    };
    if (!means.isEmpty()) {
        plot.dots = {{{}, {means.back()}, theme.marker, 4}};
    }
    plot.table = [forecast, all = sample.means] { return meansTableOf(forecast, all); };
    plot.hover = [means](const QPointF& place, const PlotMap& map) -> std::optional<Plot::Hover> {
        const auto point = std::ranges::lower_bound(means, map.value(place).x(), {}, &QPointF::x);
        if (point == means.end()) {
            return std::nullopt;
        }
        return Plot::Hover{tr("After %Ln runs", nullptr, qRound(std::pow(10, point->x()))),
                           fill(tr("Average: %1"), Figures::decimal(point->y(), 3)), *point};
    };
    return plot;
}

} // namespace grownups
