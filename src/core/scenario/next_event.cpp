#include "core/scenario/next_event.h"

#include "core/forecast/forecast_query.h"

#include <numeric>

namespace grownups {

namespace {

/// The place of the weight that a uniform value falls on. Some weight must be above 0.
std::size_t drawFrom(std::vector<double> weights, double uniform)
{
    std::partial_sum(weights.begin(), weights.end(), weights.begin());
    return static_cast<std::size_t>(std::ranges::upper_bound(weights, uniform * weights.back())
                                    - weights.begin());
}

std::optional<Victim> nextVictim(const Monster& monster, const Scenario& scenario,
                                 const SpeciesFinder& finder)
{
    const Victims& victims = scenario.victims;

    const VictimMix mix = preyOf(victims, scenario.place, finder).at(monster, finder.game());
    if (mix.isEmpty()) {
        return std::nullopt;
    }
    if (victims.source == VictimSource::Level) {
        return victims.one;
    }
    const double luck = scenario.luckOf(Luck::Victim).fork(scenario.idsUsed + 1).uniform();
    std::vector<double> weights;
    if (victims.source == VictimSource::Floor) {
        for (int level = 0; level <= mix.highest(); ++level) {
            weights.push_back(mix.oddsOf(level));
        }
        return Victim{static_cast<int>(drawFrom(weights, luck)), {}};
    }
    for (const WeightedVictim& listed : victims.list) {
        weights.push_back(levelOf(listed.victim, finder) <= mix.highest() ? listed.weight : 0);
    }
    return victims.list.at(drawFrom(weights, luck)).victim;
}

} // namespace

std::optional<Event> nextEventOf(EventKind kind, const Monster& monster, const Scenario& scenario,
                                 const SpeciesFinder& finder)
{
    const std::optional<Victim> victim =
        kind == eventKind<event::Kill> ? nextVictim(monster, scenario, finder) : Victim();
    return victim ? std::optional(eventOf(kind, *victim)) : std::nullopt;
}

} // namespace grownups
