#include "core/lesson.h"

namespace grownups {

Slide slideOf(const Scenario& scenario, const ViewState& view)
{
    using enum Exhibit;
    switch (view.page) {
    case Page::Forecast: {
        constexpr std::array<Exhibit, enumCount<ForecastTab>> byTab{Wait, OverTime, After,   Sweep,
                                                                    Wait, Wait,     Sampled, Chain};
        const Exhibit exhibit = byTab.at(indexOf(view.forecastTab));
        Slide slide{scenario, view, exhibit, {Control::VictimLevel}};
        slide.controls.set(Control::Runs, exhibit == Sampled);
        slide.controls.set(Control::Kills, exhibit == After);
        return slide;
    }
    case Page::Body: return {scenario, view, Verdicts, {Control::Size, Control::Weight}};
    case Page::Gremlins: return {scenario, view, Tree, {Control::GremlinHp, Control::Pool}};
    case Page::Tables: return {scenario, view, Caps, {Control::BaseLevel}};
    case Page::Growth: break;
    }
    return {scenario, view, Family, {Control::Dice, Control::VictimLevel}};
}

} // namespace grownups
