#include "core/lessons/lesson.h"

namespace grownups {

namespace {

Slide gremlinSlideOf(const Scenario& scenario, const ViewState& view)
{
    using enum Exhibit;
    switch (view.gremlinsTab) {
    case GremlinsTab::One: return {scenario, view, Exhibit::Encounter, {Control::Encounter}};
    case GremlinsTab::Theft: return {scenario, view, Theft, {Control::Hour, Control::Hits}};
    case GremlinsTab::Colony:
    case GremlinsTab::Variants: break;
    }
    constexpr std::array<Exhibit, enumCount<ColonyTab>> byTab{Tree, ColonyHp, Exhibit::Light,
                                                              Exhibit::Yield};
    Slide slide{
        scenario, view, byTab.at(indexOf(view.colonyTab)), {Control::GremlinHp, Control::Pool}};
    // The tree brings a slider of its own.
    slide.controls.set(Control::Turn, slide.exhibit == ColonyHp || slide.exhibit == Exhibit::Yield);
    return slide;
}

} // namespace

bool isOfGremlins(Exhibit exhibit)
{
    return exhibit >= Exhibit::Tree && exhibit <= Exhibit::Theft;
}

bool suits(Control control, Exhibit exhibit)
{
    switch (control) {
    case Control::GremlinHp:
    case Control::Pool:
    case Control::Healing:
    case Control::Prey:
    case Control::Turn: return exhibit >= Exhibit::Tree && exhibit <= Exhibit::Yield;
    case Control::Encounter: return exhibit == Exhibit::Encounter;
    case Control::Hour:
    case Control::Hits: return exhibit == Exhibit::Theft;
    default: return !isOfGremlins(exhibit);
    }
}

Slide slideOf(const Scenario& scenario, const ViewState& view)
{
    using enum Exhibit;
    switch (view.page) {
    case Page::Forecast: {
        constexpr std::array<Exhibit, enumCount<ForecastTab>> byTab{
            KillsToGoal, OverTime, After, Sweep, Plans, Fights, Sampled, Chain};
        const Exhibit exhibit = byTab.at(indexOf(view.forecastTab));
        Slide slide{scenario, view, exhibit};
        // With other victims, that slider would move nothing.
        slide.controls.set(Control::VictimLevel, scenario.victims.source == VictimSource::Level);
        slide.controls.set(Control::Runs, exhibit == Sampled);
        slide.controls.set(Control::Kills, exhibit == After);
        return slide;
    }
    case Page::Body: return {scenario, view, Verdicts, {Control::Size, Control::Weight}};
    case Page::Gremlins: return gremlinSlideOf(scenario, view);
    case Page::Tables: return {scenario, view, Caps, {Control::BaseLevel}};
    case Page::Growth: break;
    }
    return {scenario, view, Family, {Control::Dice, Control::VictimLevel}};
}

} // namespace grownups
