#include "views/forecast/forecast_exhibits.h"

#include "views/charts/chart_card.h"
#include "views/forecast/chain_view.h"
#include "views/forecast/forecast_charts.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"

namespace grownups {

Exhibits ForecastExhibits::all()
{
    return {
        {ExhibitId::KillsToGoal,
         [] { return tr("Kills to the target"); },
         Exhibit::Topic::Monster,
         {Control::VictimLevel},
         [](Document& document, Venue) {
             return ExhibitView::ofChart(ForecastCharts::kills(document));
         }},
        {ExhibitId::Sampled,
         [] { return tr("Sampled against exact"); },
         Exhibit::Topic::Monster,
         {Control::Runs, Control::VictimLevel},
         [](Document& document, Venue) {
             return ExhibitView::ofChart(ForecastCharts::sampled(document));
         }},
        {ExhibitId::RunningMean,
         [] { return tr("The mean settles"); },
         Exhibit::Topic::Monster,
         {Control::Runs, Control::VictimLevel},
         [](Document& document, Venue) {
             return ExhibitView::ofChart(ForecastCharts::runningMean(document));
         }},
        {ExhibitId::Sweep,
         [] { return tr("Sweep"); },
         Exhibit::Topic::Monster,
         {Control::VictimLevel},
         [](Document& document, Venue) {
             return ExhibitView::ofChart(ForecastCharts::sweep(document));
         }},
        {ExhibitId::LevelOverTime,
         [] { return tr("Level against kills"); },
         Exhibit::Topic::Monster,
         {Control::VictimLevel},
         [](Document& document, Venue) {
             return ExhibitView::ofChart(ForecastCharts::level(document));
         }},
        {ExhibitId::OverTime,
         [] { return tr("Maximum HP against kills"); },
         Exhibit::Topic::Monster,
         {Control::VictimLevel},
         [](Document& document, Venue) {
             return ExhibitView::ofChart(ForecastCharts::maxHp(document));
         }},
        {ExhibitId::After,
         [] { return tr("Level after N kills"); },
         Exhibit::Topic::Monster,
         {Control::Kills, Control::VictimLevel},
         [](Document& document, Venue) {
             return ExhibitView::ofChart(ForecastCharts::levelsAfter(document));
         }},
        {ExhibitId::FormsAfter,
         [] { return tr("Form after N kills"); },
         Exhibit::Topic::Monster,
         {Control::Kills, Control::VictimLevel},
         [](Document& document, Venue) {
             return ExhibitView::ofChart(ForecastCharts::formsAfter(document));
         }},
        {ExhibitId::Fights,
         [] { return tr("Fights"); },
         Exhibit::Topic::Monster,
         {Control::VictimLevel},
         [](Document& document, Venue) {
             return ExhibitView::ofChart(ForecastCharts::peacefulTargets(document));
         }},
        {ExhibitId::Chain,
         [] { return tr("Markov chain"); },
         Exhibit::Topic::Monster,
         {Control::VictimLevel},
         [](Document& document, Venue) { return ExhibitView{new ChainView(document)}; }},
        {ExhibitId::Plans,
         [] { return tr("Plans"); },
         Exhibit::Topic::Monster,
         {Control::VictimLevel},
         [](Document& document, Venue) {
             return ExhibitView{column({{ForecastCharts::plans(document), 1},
                                        {onCard(ForecastCharts::plansTable(document)), 1}})};
         }},
    };
}

} // namespace grownups
