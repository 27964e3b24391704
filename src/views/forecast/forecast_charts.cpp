#include "views/forecast/forecast_charts.h"

#include "document/forecast/forecast_values.h"
#include "document/growth/growth_values.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/forecast/forecast_tables.h"
#include "views/forecast/kills_plots.h"
#include "views/forecast/outcome_plots.h"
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

/// For a chart that also depends on what the view state says it counts.
template <class Value, class Draw>
void showWithTally(ChartCard* card, const Document& document, Value& value, Draw draw)
{
    card->showValue(value, draw);
    follow(document, Change::View, card,
           [card, &document, &value, draw, shown = document.view().tally]() mutable {
               if (std::exchange(shown, document.view().tally) != document.view().tally
                   && value.isCurrent()) {
                   card->setPlot(draw(*value.current()));
               }
           });
}

void addRuns(Document& document, int runs)
{
    auto& sample = document.forecasts().sample;
    const int asked = document.scenario().forecast.runs;
    // After a cancel, it goes on from what is shown.
    const int wanted =
        runsRange.clamp((sample.isCurrent() ? sample.current()->runs : asked) + runs);
    if (wanted == asked) {
        sample.retry();
    }
    document.edit(ForecastCharts::tr("Sample runs"),
                  [wanted](ScenarioEditor& editor) { editor.scenario().forecast.runs = wanted; });
}

} // namespace

ChartCard* ForecastCharts::kills(Document& document)
{
    auto* card = new ChartCard(u"killsChart"_s);
    showWithTally(card, document, document.forecasts().killsToGoal,
                  [&document](const KillsToGoal&) {
                      return KillsPlots::kills(subjectOf(document), document.view().tally);
                  });
    return card;
}

ChartCard* ForecastCharts::level(Document& document)
{
    auto* card = new ChartCard(u"levelChart"_s);
    card->showValue(document.forecasts().trajectory, [&document](const Trajectory& trajectory) {
        return OutcomePlots::level(trajectory, document.results());
    });
    return card;
}

ChartCard* ForecastCharts::maxHp(Document& document)
{
    auto* card = new ChartCard(u"hpChart"_s);
    card->showValue(document.forecasts().trajectory, [&document](const Trajectory& trajectory) {
        return OutcomePlots::maxHp(trajectory, document.results());
    });
    return card;
}

ChartCard* ForecastCharts::levelsAfter(Document& document)
{
    auto* card = new ChartCard(u"levelsChart"_s);
    card->showValue(document.forecasts().afterKills, [&document](const OddsAfterKills& after) {
        return OutcomePlots::levelsAfter(after, document.scenario().forecast.kills);
    });
    return card;
}

ChartCard* ForecastCharts::formsAfter(Document& document)
{
    auto* card = new ChartCard(u"formsChart"_s);
    card->showValue(document.forecasts().afterKills, [&document](const OddsAfterKills& after) {
        return OutcomePlots::formsAfter(after, document.scenario().forecast.kills,
                                        document.results().game());
    });
    return card;
}

ChartCard* ForecastCharts::sweep(Document& document)
{
    auto* card = new ChartCard(u"sweepChart"_s);
    card->showValue(document.forecasts().sweep, [&document](const Sweep& sweep) {
        return OutcomePlots::sweep(sweep, document.results());
    });
    return card;
}

ChartCard* ForecastCharts::peacefulTargets(Document& document)
{
    auto* card = new ChartCard(u"fightsChart"_s);
    card->showValue(document.forecasts().peacefulTargets,
                    [&document](const std::vector<PeacefulTarget>& targets) {
                        return OutcomePlots::fights(targets, document.results(),
                                                    *document.growth().outlook.current());
                    });
    return card;
}

ChartCard* ForecastCharts::sampled(Document& document)
{
    auto* card = new ChartCard(u"sampledChart"_s);
    card->showValue(document.forecasts().sample, [&document](const Sample& sample) {
        return KillsPlots::sampled(subjectOf(document), sample);
    });
    return card;
}

ChartCard* ForecastCharts::runningMean(Document& document)
{
    auto* card = new ChartCard(u"meanChart"_s);
    card->showValue(document.forecasts().sample, [&document](const Sample& sample) {
        return KillsPlots::runningMean(subjectOf(document), sample);
    });
    return card;
}

ChartCard* ForecastCharts::plans(Document& document)
{
    auto* card = new ChartCard(u"plansChart"_s);
    showWithTally(card, document, document.forecasts().plans,
                  [&document](const std::vector<ComparedPlan>& plans) {
                      return KillsPlots::plans(plans, document.view().tally);
                  });
    return card;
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
                         [&document, runs] { addRuns(document, runs); });
        buttons->layout()->addWidget(button);
    }
    followValue(document.forecasts().killsToGoal, buttons, [buttons](const KillsToGoal& forecast) {
        buttons->setEnabled(forecast.path.kills.max > 0);
    });
    return buttons;
}

} // namespace grownups
