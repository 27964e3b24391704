#include "views/forecast/forecast_tabs.h"

#include "models/forecast/forecast_fields.h"
#include "text/forecast/forecast_tables.h"
#include "text/forecast/forecast_text.h"
#include "views/charts/chart_card.h"
#include "views/fields/field_form.h"
#include "views/forecast/chain_view.h"
#include "views/forecast/kills_plots.h"
#include "views/forecast/outcome_plots.h"
#include "views/forecast/plans_view.h"
#include "views/forecast/watch_view.h"
#include "views/widgets/busy_bar.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"
#include "views/widgets/view_controls.h"

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

Worker& workerFor(ChartCard* card)
{
    auto* worker = new Worker(card);
    card->addControl(new BusyBar(*worker, BusyBar::Cancel::NotOffered));
    return *worker;
}

QWidget* makeWhen(Document& document)
{
    auto* card = new ChartCard(u"killsChart"_s);
    card->addControl(viewChoice(
        document, &ViewState::tally, u"tally"_s,
        [] { return ForecastTabs::tr("What the columns count"); }, KillsPlots::tallies));
    follow(document, card, [&document, card] {
        card->setPlot(KillsPlots::kills(document.results(), document.view().tally));
    });
    return card;
}

QWidget* makeOverTime(Document& document)
{
    auto* level = new ChartCard(u"levelChart"_s);
    auto* maxHp = new ChartCard(u"hpChart"_s);
    QWidget* view = row({{level, 1}, {maxHp, 1}});
    follow(document, view, [&document, level, maxHp, &worker = workerFor(level)] {
        const auto results = document.sharedResults();
        worker.run(
            [results, kills = document.scenario().forecast.kills](const Progress& progress) {
                return trajectoryOf(results->monster(), kills, results->query.prey, results->game(),
                                    progress);
            },
            [results, level, maxHp](const Trajectory& trajectory) {
                level->setPlot(OutcomePlots::level(trajectory, *results));
                maxHp->setPlot(OutcomePlots::maxHp(trajectory, *results));
            });
    });
    return view;
}

QWidget* makeAfter(Document& document)
{
    auto* levels = new ChartCard(u"levelsChart"_s);
    auto* forms = new ChartCard(u"formsChart"_s);
    QWidget* view =
        column({onCard(new FieldForm(document, [] { return Fields{ForecastFields::kills()}; })),
                {row({{levels, 1}, {forms, 1}}), 1}});
    follow(document, view, [&document, levels, forms, &worker = workerFor(levels)] {
        const auto results = document.sharedResults();
        const int kills = document.scenario().forecast.kills;
        worker.run(
            [results, kills](const Progress&) {
                return oddsAfterKills(kills, results->monster(), results->query.prey,
                                      results->game());
            },
            [results, kills, levels, forms](const OddsAfterKills& after) {
                levels->setPlot(OutcomePlots::levelsAfter(after, kills));
                forms->setPlot(OutcomePlots::formsAfter(after, kills, results->game()));
            });
    });
    return view;
}

QWidget* makeSweep(Document& document)
{
    auto* card = new ChartCard(u"sweepChart"_s);
    Worker& worker = workerFor(card);
    card->addControl(viewChoice(
        document, &ViewState::sweepInput, u"sweepInput"_s,
        [] { return ForecastTabs::tr("What to vary"); }, OutcomePlots::sweepInputs));
    QLabel* note = makeLabel(LabelStyle::Note);
    card->addFooter(note);
    follow(document, card, [&document, card, note, &worker] {
        const bool byDepth = document.view().sweepInput == SweepInput::Depth;
        setOptionalText(note,
                        byDepth ? text::ForecastText::floorNote(
                            document.scenario().forecast.floor.heroLevel, document.results().game())
                                : QString());
        const auto results = document.sharedResults();
        worker.run(
            [results, input = document.view().sweepInput, inputs = document.scenario().forecast](
                const Progress& progress) { return sweepOf(input, inputs, *results, progress); },
            [results, card](const Sweep& sweep) {
                card->setPlot(OutcomePlots::sweep(sweep, *results));
            });
    });
    return card;
}

QWidget* makeFights(Document& document)
{
    auto* chart = new ChartCard(u"fightsChart"_s);
    auto* table = new TableView(
        u"fights"_s, [] { return ForecastTabs::tr("When a pet attacks peaceful people"); }, 2);
    QLabel* note = makeLabel(LabelStyle::Note, [] {
        return ForecastTabs::tr("Levels are those at birth on this floor. A pet's "
                                "other reasons to hold back are not modelled.");
    });
    auto* floor = new FieldForm(document, ForecastFields::floor);
    QWidget* view = row({{chart, 1}, {onCard(column({floor, {table, 1}, note}, 4)), 1}});
    follow(document, view, [&document, chart, table, floor] {
        // Otherwise the page has these sliders already.
        floor->setVisible(document.scenario().forecast.source != VictimSource::Floor);
        const std::vector<PeacefulTarget> fights = peacefulTargetsOf(
            document.catalog(), document.scenario().forecast.floor, document.results());
        chart->setPlot(OutcomePlots::fights(fights, document.results()));
        table->setTable(text::ForecastTables::fights(fights, document.results().game()));
    });
    return view;
}

} // namespace

QStringList ForecastTabs::titles()
{
    return {tr("When"),  tr("Over time"), tr("After N kills"), tr("Sweep"),
            tr("Plans"), tr("Fights"),    tr("Watch"),         tr("Chain")};
}

QWidget* ForecastTabs::make(ForecastTab tab, Document& document)
{
    switch (tab) {
    case ForecastTab::OverTime: return makeOverTime(document);
    case ForecastTab::After: return makeAfter(document);
    case ForecastTab::Sweep: return makeSweep(document);
    case ForecastTab::Plans: return new PlansView(document);
    case ForecastTab::Fights: return makeFights(document);
    case ForecastTab::Watch: return new WatchView(document);
    case ForecastTab::Chain: return new ChainView(document);
    case ForecastTab::When: break;
    }
    return makeWhen(document);
}

} // namespace grownups
