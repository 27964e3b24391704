#include "core/forecast/question.h"

#include "core/scenario/timeline.h"

namespace grownups {

int levelOf(const Victim& victim, const Resolver& resolver)
{
    return std::get<event::Kill>(resolve({.victim = victim}, resolver).event).victimLevel;
}

Prey preyOf(const Scenario& scenario, const Resolver& resolver)
{
    const ForecastInputs& inputs = scenario.forecast;
    Prey prey{.petOnly = inputs.petOnly};
    switch (inputs.source) {
    case VictimSource::Level:
        prey.mix = VictimMix::ofLevel(levelOf(scenario.victim, resolver));
        break;
    case VictimSource::Floor: prey.mix = VictimMix::ofFloor(inputs.floor, resolver.world()); break;
    case VictimSource::List:
        for (const WeightedVictim& listed : inputs.list) {
            prey.mix.add(levelOf(listed.victim, resolver), listed.weight);
        }
        break;
    }
    return prey;
}

Question questionOf(const Monster& start, const Scenario& scenario, const Resolver& resolver)
{
    Question question{start, preyOf(scenario, resolver), scenario.forecast.target, {}};
    if (const auto form =
            question.target.form ? resolver.find(*question.target.form) : std::nullopt) {
        question.targetForm = form->id;
    }
    return question;
}

} // namespace grownups
