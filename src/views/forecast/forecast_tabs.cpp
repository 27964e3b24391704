#include "views/forecast/forecast_tabs.h"

#include "document/forecast/forecast_values.h"
#include "models/forecast/forecast_fields.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/forecast/forecast_tables.h"
#include "text/forecast/forecast_text.h"
#include "views/fields/field_form.h"
#include "views/forecast/chain_view.h"
#include "views/forecast/forecast_charts.h"
#include "views/forecast/kills_plots.h"
#include "views/forecast/outcome_plots.h"
#include "views/forecast/plans_view.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"
#include "views/widgets/view_controls.h"

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

QWidget* makeWhen(Document& document)
{
    ChartCard* card = ForecastCharts::kills(document);
    card->addControl(viewChoice(
        document, &ViewState::tally, u"tally"_s,
        [] { return ForecastTabs::tr("What the columns count"); }, KillsPlots::tallies));
    return card;
}

QWidget* makeAfter(Document& document)
{
    return column({onCard(new FieldForm(document, [] { return Fields{ForecastFields::kills()}; })),
                   {row({{ForecastCharts::levelsAfter(document), 1},
                         {ForecastCharts::formsAfter(document), 1}}),
                    1}});
}

QWidget* makeSweep(Document& document)
{
    ChartCard* card = ForecastCharts::sweep(document);
    card->addControl(viewChoice(
        document, &ViewState::sweepInput, u"sweepInput"_s,
        [] { return ForecastTabs::tr("What to vary"); }, OutcomePlots::sweepInputs));
    QLabel* note = makeLabel(LabelStyle::Note);
    card->addFooter(note);
    followValue(document.forecasts().sweep, card, [&document, note](const Sweep& sweep) {
        setOptionalText(note, sweep.input == SweepInput::Depth ? text::ForecastText::floorNote(
                                  document.scenario().place.heroLevel, document.results().game())
                                                               : QString());
    });
    return card;
}

QWidget* makeFights(Document& document)
{
    auto* table = new TableView(
        u"fights"_s, [] { return ForecastTabs::tr("When a pet attacks peaceful people"); }, 2);
    QLabel* note = makeLabel(LabelStyle::Note, [] {
        return ForecastTabs::tr("Levels are those at birth on this floor. A pet's other reasons to "
                                "hold back are not modelled.");
    });
    auto* floor = new FieldForm(document, ForecastFields::floor);
    QWidget* view = row({{ForecastCharts::peacefulTargets(document), 1},
                         {onCard(column({floor, {table, 1}, note}, 4)), 1}});
    follow(document, Change::Scenario, view, [&document, floor] {
        // Otherwise the page has these sliders already.
        floor->setVisible(document.scenario().victims.source != VictimSource::Floor);
    });
    followValue(document.forecasts().peacefulTargets, table,
                [&document, table](const std::vector<PeacefulTarget>& targets) {
                    table->setTable(
                        text::ForecastTables::fights(targets, document.results().game()));
                });
    coverWhileOutdated(document.forecasts().peacefulTargets, table);
    return view;
}

QString sampleStatus(const Sample& sample, int wanted)
{
    if (sample.runs == 0) {
        return ForecastTabs::tr("Each run plays this monster to the target, with real dice.");
    }
    if (sample.runs < wanted) {
        return ForecastTabs::tr("Cancelled after %Ln runs.", nullptr, sample.runs);
    }
    const QString last =
        text::fill(ForecastTabs::tr("Run %1 took %n kills.", nullptr, sample.lastKills),
                   text::Figures::count(sample.runs));
    return sample.runs < runsRange.max
               ? last
               : last + u' ' + ForecastTabs::tr("That is the most runs that are sampled.");
}

QWidget* makeWatch(Document& document)
{
    QLabel* status = makeLabel(LabelStyle::Note);
    status->setObjectName("sampleStatus");
    followValue(document.forecasts().sample, status, [&document, status](const Sample& sample) {
        status->setText(sampleStatus(sample, document.scenario().forecast.runs));
    });
    QPushButton* clear = makeButton(u"clearRuns"_s, [] { return ForecastTabs::tr("Clear"); });
    QObject::connect(clear, &QPushButton::clicked, clear, [&document] {
        document.edit(ForecastTabs::tr("Sample runs"),
                      [](ScenarioEditor& editor) { editor.scenario().forecast.runs = 0; });
    });
    return column(
        {onCard(row({ForecastCharts::runButtons(document), clear, {status, 1}}, 6)),
         {row({{ForecastCharts::sampled(document), 1}, {ForecastCharts::runningMean(document), 1}}),
          1}});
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
    case ForecastTab::OverTime:
        return row({{ForecastCharts::level(document), 1}, {ForecastCharts::maxHp(document), 1}});
    case ForecastTab::After: return makeAfter(document);
    case ForecastTab::Sweep: return makeSweep(document);
    case ForecastTab::Plans: return new PlansView(document);
    case ForecastTab::Fights: return makeFights(document);
    case ForecastTab::Watch: return makeWatch(document);
    case ForecastTab::Chain: return new ChainView(document);
    case ForecastTab::When: break;
    }
    return makeWhen(document);
}

} // namespace grownups
