#include "core/forecast/forecast_query.h"

namespace grownups {

int levelOf(const Victim& victim, const SpeciesFinder& finder)
{
    return std::get<event::Kill>(resolve(event::Kill{victim}, finder).event).victim.level;
}

Prey preyOf(const Victims& victims, const Birthplace& place, const SpeciesFinder& finder)
{
    Prey prey{.petOnly = victims.petOnly};
    switch (victims.source) {
    case VictimSource::Level: prey.mix = VictimMix::ofLevel(levelOf(victims.one, finder)); break;
    case VictimSource::Floor: prey.mix = VictimMix::ofFloor(place, finder.game()); break;
    case VictimSource::List:
        for (const WeightedVictim& listed : victims.list) {
            prey.mix.add(levelOf(listed.victim, finder), listed.weight);
        }
        break;
    }
    return prey;
}

ForecastQuery forecastQueryOf(const Results& results, const Scenario& scenario,
                              const SpeciesFinder& finder)
{
    ForecastQuery query{results.states(),
                        preyOf(scenario.victims, results.placeIn(scenario), finder),
                        scenario.forecast.target,
                        {}};
    if (const auto form = query.target.form ? finder.find(*query.target.form) : std::nullopt) {
        query.targetForm = form->id;
    }
    return query;
}

} // namespace grownups
