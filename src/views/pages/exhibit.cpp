#include "views/pages/exhibit.h"

#include "views/body/body_exhibits.h"
#include "views/charts/chart_card.h"
#include "views/fights/fight_exhibits.h"
#include "views/forecast/forecast_exhibits.h"
#include "views/gremlins/gremlin_exhibits.h"
#include "views/growth/growth_exhibits.h"
#include "views/pages/page.h"
#include "views/tables/table_exhibits.h"

namespace grownups {

Staging stagingOf(const Slide& slide, bool answerIsHidden)
{
    return {slide.controls, answerIsHidden && slide.hidden == Hidden::AnswersPart};
}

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
    case Control::Pool: return topic == Topic::Colony || topic == Topic::Farm;
    case Control::Healing:
    case Control::Prey:
    case Control::Turn: return topic == Topic::Colony;
    case Control::Conflict:
    case Control::Harvest: return topic == Topic::Farm;
    case Control::Encounter: return topic == Topic::OneGremlin;
    case Control::Hour:
    case Control::Hits: return topic == Topic::Theft;
    case Control::Tries: return id == ExhibitId::NumberLine || id == ExhibitId::Faces;
    case Control::KillsSeen:
    case Control::StartHp:
        return id == ExhibitId::PetOdds || page == PageId::Forecast || page == PageId::Fights;
    case Control::Runs: return usualControls.has(Control::Runs);
    case Control::Size:
    case Control::Weight:
    case Control::Load: return page == PageId::Body;
    default: return !isOfGremlins();
    }
}

Slide Exhibit::slideOf(const Scenario& scenario, const ViewState& view) const
{
    Slide slide{scenario, view, id, usualControls, title().toStdString()};
    slide.hidden = content == Content::PictureWithAnswer ? Hidden::AnswersPart : Hidden::Picture;
    if (scenario.victims.source != VictimSource::Level) {
        slide.controls.set(Control::VictimLevel, false);
    }
    return slide;
}

const Exhibits& allExhibits()
{
    static const Exhibits all = [] {
        Exhibits joined;
        for (const auto& [page, exhibits] : {std::pair(PageId::Growth, GrowthExhibits::all()),
                                             {PageId::Forecast, ForecastExhibits::all()},
                                             {PageId::Fights, FightExhibits::all()},
                                             {PageId::Body, BodyExhibits::all()},
                                             {PageId::Gremlins, GremlinExhibits::all()},
                                             {PageId::Tables, TableExhibits::all()}}) {
            for (const Exhibit& exhibit : exhibits) {
                joined.emplace_back(exhibit).page = page;
            }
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

QString titleOf(PageId page)
{
    switch (page) {
    case PageId::Growth: return Page::tr("Growth");
    case PageId::Forecast: return Page::tr("Forecast");
    case PageId::Fights: return Page::tr("Fights");
    case PageId::Body: return Page::tr("Body");
    case PageId::Gremlins: return Page::tr("Gremlins");
    case PageId::Tables: return Page::tr("Tables");
    case PageId::Lessons: return Page::tr("Lessons");
    }
    return {};
}

} // namespace grownups
