#include "views/forecast/forecast_exhibits.h"

#include "document/forecast/forecast_values.h"
#include "text/fill.h"
#include "text/forecast/forecast_tables.h"
#include "text/forecast/forecast_text.h"
#include "views/forecast/chain_view.h"
#include "views/forecast/chain_walk.h"
#include "views/forecast/forecast_charts.h"
#include "views/forecast/kills_plots.h"
#include "views/forecast/simulation_controls.h"
#include "views/forecast/sweep_plot.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/view_controls.h"

#include <QLabel>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

using ExhibitMaker = std::function<ExhibitView(Document&, Venue)>;

/// For a chart that has no switches of its own.
ExhibitMaker plainChart(ChartCard* (*make)(Document&))
{
    return [make](Document& document, Venue) { return ExhibitView::ofChart(make(document)); };
}

QString tallyName()
{
    return ForecastExhibits::tr("Which chance the chart shows");
}

ExhibitView makeKills(Document& document, Venue venue)
{
    ExhibitView view = ForecastCharts::kills(document);
    if (venue == Venue::Page) {
        dynamic_cast<ChartCard&>(*view.widget)
            .addControl(asSwitch(
                viewTabs(document, &ViewState::tally, u"tally"_s, tallyName, KillsPlots::tallies)));
    }
    return view;
}

/// The page tells of the last run beside its buttons. Elsewhere the chart does.
ExhibitView makeSampled(Document& document, Venue venue)
{
    ChartCard* card = ForecastCharts::sampled(document);
    if (venue == Venue::Slide) {
        card->addFooter(SimulationControls::makeStatus(document));
    }
    return ExhibitView::ofChart(card);
}

ExhibitView makeSweep(Document& document, Venue venue)
{
    ChartCard* card = ForecastCharts::sweep(document);
    if (venue == Venue::Page) {
        card->addControl(viewChoice(
            document, &ViewState::sweepInput, u"sweepInput"_s,
            [] { return ForecastExhibits::tr("What to vary"); }, SweepPlot::inputs));
    }
    QLabel* note = makeLabel(LabelStyle::Note);
    card->addFooter(note);
    followValue(document.forecasts().sweep, card, [&document, note](const Sweep& sweep) {
        QStringList notes;
        if (sweep.input == SweepInput::Depth) {
            notes << text::ForecastText::floorNote(document.place().heroLevel,
                                                   document.results().game());
        }
        if (sweep.input == SweepInput::VictimLevel && document.scenario().victims.petOnly) {
            notes << ForecastExhibits::tr(
                "The line ends where the victims are too strong for a pet to attack.");
        }
        setOptionalText(note, notes.join(u' '));
    });
    return ExhibitView::ofChart(card);
}

ExhibitView makeChain(Document& document, Venue venue)
{
    auto* chain = new ChainView(document, venue);
    return {.widget = chain,
            .table =
                [&document] {
                    const auto window = document.forecasts().chain.current();
                    return window ? text::ForecastTables::moves(*window) : text::Table();
                },
            .stage = [chain](const Staging& staging) { chain->hideOwnRow(staging.hidesAnswer); },
            .wholeSize = [chain] { return chain->wholeSize(); }};
}

ExhibitView makePlanTable(Document& document, Venue /*venue*/)
{
    TableView* table = ForecastCharts::plansTable(document);
    table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    return {onCard(table), [&document] {
                const auto plans = document.forecasts().plans.current();
                return plans ? text::ForecastTables::planFigures(*plans) : text::Table();
            }};
}

/// The page places the table itself. Elsewhere the chart brings it along, to say what each line is.
ExhibitView makePlans(Document& document, Venue venue)
{
    ChartCard* card = ForecastCharts::plans(document);
    ExhibitView view = ExhibitView::ofChart(card);
    if (venue == Venue::Page) {
        card->addControl(viewChoice(document, &ViewState::tally, u"planTally"_s, tallyName,
                                    KillsPlots::tallies));
    } else {
        view.widget = column({{card, 1}, {makePlanTable(document, venue).widget, 1}});
    }
    return view;
}

} // namespace

Exhibits ForecastExhibits::all()
{
    constexpr Exhibit::Topic topic = Exhibit::Topic::Monster;
    const EnumSet<Control> victims{Control::VictimLevel};
    const EnumSet<Control> runs{Control::Runs, Control::VictimLevel};
    const EnumSet<Control> kills{Control::Kills, Control::VictimLevel};
    return {
        {ExhibitId::KillsToGoal, [] { return tr("Kills to the target"); }, topic, victims,
         makeKills},
        {ExhibitId::Sampled, [] { return tr("Simulated runs"); }, topic, runs, makeSampled,
         Exhibit::Content::PictureWithAnswer},
        {ExhibitId::RunningMean, [] { return tr("The average settles down"); }, topic, runs,
         plainChart(ForecastCharts::runningMean), Exhibit::Content::PictureWithAnswer},
        {ExhibitId::Sweep, [] { return tr("What speeds it up"); }, topic, victims, makeSweep},
        {ExhibitId::LevelOverTime, [] { return tr("Its level, kill by kill"); }, topic, victims,
         plainChart(ForecastCharts::level)},
        {ExhibitId::HpOverTime, [] { return tr("Its maximum HP, kill by kill"); }, topic, victims,
         plainChart(ForecastCharts::maxHp)},
        {ExhibitId::LevelsAfter, [] { return tr("Level after a number of kills"); }, topic, kills,
         plainChart(ForecastCharts::levelsAfter)},
        {ExhibitId::FormsAfter, [] { return tr("Form after a number of kills"); }, topic, kills,
         plainChart(ForecastCharts::formsAfter)},
        {ExhibitId::Chain, [] { return tr("Markov chain"); }, topic, victims, makeChain,
         Exhibit::Content::PictureWithAnswer},
        {ExhibitId::Walk,
         [] { return tr("A walk through the chain"); },
         topic,
         {Control::Dice, Control::VictimLevel},
         ChainWalk::make,
         Exhibit::Content::PictureWithAnswer},
        {ExhibitId::Plans, [] { return tr("Plans"); }, topic, victims, makePlans},
        {ExhibitId::PlanTable, [] { return tr("Plans compared"); }, topic, victims, makePlanTable,
         Exhibit::Content::Table},
    };
}

} // namespace grownups
