#include "views/pages/exhibit.h"

#include "views/body/body_exhibits.h"
#include "views/charts/chart_card.h"
#include "views/forecast/forecast_exhibits.h"
#include "views/gremlins/gremlin_exhibits.h"
#include "views/growth/growth_exhibits.h"
#include "views/tables/table_exhibits.h"

namespace grownups {

ExhibitView ExhibitView::ofChart(ChartCard* chart)
{
    return {
        .widget = chart,
        .table = [chart] { return chart->plot().table ? chart->plot().table() : text::Table(); },
        .stage = [chart](const Staging& staging) { chart->hideAnswer(staging.hidesAnswer); },
        .isChart = true};
}

bool Exhibit::suits(Control control) const
{
    switch (control) {
    case Control::GremlinHp:
    case Control::Pool:
    case Control::Healing:
    case Control::Prey:
    case Control::Turn: return topic == Topic::Colony;
    case Control::Encounter: return topic == Topic::OneGremlin;
    case Control::Hour:
    case Control::Hits: return topic == Topic::Theft;
    default: return !isOfGremlins();
    }
}

Slide Exhibit::slideOf(const Scenario& scenario, const ViewState& view) const
{
    Slide slide{scenario, view, id, usualControls};
    if (scenario.victims.source != VictimSource::Level) {
        slide.controls.set(Control::VictimLevel, false);
    }
    return slide;
}

const Exhibits& allExhibits()
{
    static const Exhibits all = [] {
        Exhibits joined;
        for (const Exhibits& ofPage :
             {GrowthExhibits::all(), ForecastExhibits::all(), BodyExhibits::all(),
              GremlinExhibits::all(), TableExhibits::all()}) {
            joined.insert(joined.end(), ofPage.begin(), ofPage.end());
        }
        return joined;
    }();
    return all;
}

const Exhibit& exhibitOf(ExhibitId id)
{
    const Exhibits& all = allExhibits();
    return all.at(static_cast<std::size_t>(std::ranges::find(all, id, &Exhibit::id) - all.begin()));
}

} // namespace grownups
