#include "views/forecast/forecast_charts.h"

#include "document/forecast/forecast_values.h"
#include "document/growth/growth_values.h"
#include "document/scenario/user_actions.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/forecast/forecast_tables.h"
#include "views/forecast/after_kills_plots.h"
#include "views/forecast/kills_plots.h"
#include "views/forecast/over_time_plots.h"
#include "views/forecast/running_mean_plot.h"
#include "views/forecast/sweep_plot.h"
#include "views/widgets/layouts.h"

#include <QLayout>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

/// Only while the forecast is current.
KillsPlots::Subject subjectOf(const Document& document)
{
    return {*document.forecasts().killsToGoal.current(), document.forecastQuery().prey,
            document.results().game()};
}

/// Shows the plot that `draw(value, unedited)` makes. It is drawn again when the ghost arrives
/// late, and when the view state says that the chart counts otherwise.
template <class Value, class UneditedValue, class Draw>
ChartCard* ghostedChart(const QString& key, const Document& document, Value& value,
                        UneditedValue& unedited, Draw draw)
{
    auto* card = new ChartCard(key);
    const auto extras = [&document, &unedited] {
        return std::pair(unedited.current(), document.view().tally);
    };
    const auto drawn = std::make_shared<decltype(extras())>();
    const auto plotOf = [=](const auto& output) {
        *drawn = extras();
        const auto ghost = drawn->first;
        return draw(output, ghost && *ghost ? &**ghost : nullptr);
    };
    const auto catchUp = [=, &value] {
        if (const auto output = value.current(); output && *drawn != extras()) {
            card->setPlot(plotOf(*output));
        }
    };
    card->showValue(value, plotOf);
    follow(unedited, card, catchUp);
    follow(document, Change::View, card, catchUp);
    return card;
}

} // namespace

ExhibitView ForecastCharts::kills(Document& document)
{
    ForecastValues& values = document.forecasts();
    const auto marksKills = std::make_shared<bool>(false);
    const auto draw = [&document, marksKills](const KillsToGoal& forecast,
                                              const KillsToGoal* unedited) {
        Plot plot = KillsPlots::kills(subjectOf(document), unedited, document.view().tally);
        if (*marksKills) {
            KillsPlots::markColumn(plot, document.scenario().forecast.kills, forecast,
                                   document.view().tally);
        }
        return plot;
    };
    ChartCard* card = ghostedChart(u"killsChart"_s, document, values.killsToGoal,
                                   values.uneditedKillsToGoal, draw);
    const auto moveMark = [&values, card, marksKills, draw] {
        if (const auto forecast = *marksKills ? values.killsToGoal.current() : nullptr) {
            const auto ghost = values.uneditedKillsToGoal.current();
            card->setPlot(draw(*forecast, ghost && *ghost ? &**ghost : nullptr));
        }
    };
    follow(document, Change::Scenario, card, moveMark);
    ExhibitView view = ExhibitView::ofChart(card);
    view.stage = [marksKills, moveMark](const Staging& staging) {
        *marksKills = staging.controls.has(Control::Kills);
        moveMark();
    };
    return view;
}

ChartCard* ForecastCharts::level(Document& document)
{
    ForecastValues& values = document.forecasts();
    return ghostedChart(u"levelChart"_s, document, values.trajectory, values.uneditedTrajectory,
                        [&document](const Trajectory& trajectory, const Trajectory* unedited) {
                            return OverTimePlots::level(trajectory, unedited, document.results());
                        });
}

ChartCard* ForecastCharts::maxHp(Document& document)
{
    ForecastValues& values = document.forecasts();
    return ghostedChart(u"hpChart"_s, document, values.trajectory, values.uneditedTrajectory,
                        [&document](const Trajectory& trajectory, const Trajectory* unedited) {
                            return OverTimePlots::maxHp(trajectory, unedited, document.results());
                        });
}

ChartCard* ForecastCharts::levelsAfter(Document& document)
{
    ForecastValues& values = document.forecasts();
    return ghostedChart(u"levelsChart"_s, document, values.afterKills, values.uneditedAfterKills,
                        [&document](const OddsAfterKills& after, const OddsAfterKills* unedited) {
                            return AfterKillsPlots::levels(after, unedited,
                                                           document.scenario().forecast.kills);
                        });
}

ChartCard* ForecastCharts::formsAfter(Document& document)
{
    ForecastValues& values = document.forecasts();
    return ghostedChart(u"formsChart"_s, document, values.afterKills, values.uneditedAfterKills,
                        [&document](const OddsAfterKills& after, const OddsAfterKills* unedited) {
                            return AfterKillsPlots::forms(after, unedited,
                                                          document.scenario().forecast.kills,
                                                          document.results().game());
                        });
}

ChartCard* ForecastCharts::sweep(Document& document)
{
    ForecastValues& values = document.forecasts();
    return ghostedChart(u"sweepChart"_s, document, values.sweep, values.uneditedSweep,
                        [&document](const Sweep& sweep, const Sweep* unedited) {
                            return SweepPlot::of(sweep, unedited, document.results());
                        });
}

ChartCard* ForecastCharts::sampled(Document& document)
{
    ForecastValues& values = document.forecasts();
    return ghostedChart(u"sampledChart"_s, document, values.sample, values.uneditedKillsToGoal,
                        [&document](const Sample& sample, const KillsToGoal* unedited) {
                            return KillsPlots::sampled(subjectOf(document), unedited, sample);
                        });
}

ChartCard* ForecastCharts::runningMean(Document& document)
{
    auto* card = new ChartCard(u"meanChart"_s);
    card->showValue(document.forecasts().sample, [&document](const Sample& sample) {
        return RunningMeanPlot::of(subjectOf(document), sample);
    });
    return card;
}

ChartCard* ForecastCharts::plans(Document& document)
{
    ForecastValues& values = document.forecasts();
    return ghostedChart(
        u"plansChart"_s, document, values.plans, values.uneditedPlan,
        [&document](const std::vector<ComparedPlan>& plans, const PlanOutcome* unedited) {
            return KillsPlots::plans(plans, unedited, document.view().tally);
        });
}

TableView* ForecastCharts::plansTable(Document& document)
{
    auto* table = new TableView(
        u"plans"_s, [] { return tr("Plans compared"); }, 0);
    followValue(document.forecasts().plans, table, [table](const std::vector<ComparedPlan>& plans) {
        table->setTable(text::ForecastTables::plans(plans));
    });
    coverWhileOutdated(document.forecasts().plans, table);
    return table;
}

QWidget* ForecastCharts::runButtons(Document& document)
{
    QWidget* buttons = row({}, 6);
    for (const int runs : {1, 100, 10'000}) {
        QPushButton* button = makeButton(u"run%1"_s.arg(runs), [runs] {
            return text::fill(tr("Run %1"), text::Figures::count(runs));
        });
        QObject::connect(button, &QPushButton::clicked, button,
                         [&document, runs] { UserActions(document).addRuns(runs); });
        buttons->layout()->addWidget(button);
    }
    followValue(document.forecasts().killsToGoal, buttons, [buttons](const KillsToGoal& forecast) {
        buttons->setEnabled(forecast.path.kills.max > 0);
    });
    return buttons;
}

} // namespace grownups
