#include "core/lessons/experiment.h"

namespace grownups {

namespace {

bool hasHistory(const Scenario& scenario)
{
    return std::ranges::any_of(scenario.roster,
                               [](const RosterMonster& each) { return !each.history.empty(); });
}

} // namespace

std::optional<Experiment> experimentOf(const Slide& slide)
{
    for (const auto& [control, experiment] : {std::pair(Control::Tries, Experiment::Tries),
                                              {Control::Dice, Experiment::Events},
                                              {Control::Runs, Experiment::Runs},
                                              {Control::Turn, Experiment::Turns},
                                              {Control::Encounter, Experiment::Encounter}}) {
        if (slide.controls.has(control)) {
            return experiment;
        }
    }
    return std::nullopt;
}

std::optional<Range> limitsOf(Control control, const Slide& slide)
{
    const auto found = slide.limits.find(control);
    return found == slide.limits.end() ? std::nullopt : std::optional(found->second);
}

bool beginsWithLuck(const Slide& slide)
{
    const Scenario& scenario = slide.scenario;
    const std::optional<Experiment> experiment = experimentOf(slide);
    // The tree has buttons of its own for the turns. Any other picture stays as it was stored.
    if (!experiment && slide.exhibit != ExhibitId::Tree) {
        return true;
    }
    switch (experiment.value_or(Experiment::Turns)) {
    case Experiment::Events: return hasHistory(scenario);
    case Experiment::Tries: return !scenario.tries.faces->empty();
    case Experiment::Runs: return scenario.forecast.runs > 0;
    case Experiment::Turns: return slide.view.colonyTurn > 0;
    case Experiment::Encounter: return scenario.gremlins.one.tries > 0;
    }
    return false;
}

void changeLuck(Scenario& scenario, std::uint32_t drawn)
{
    constexpr auto values = static_cast<std::uint32_t>(seedRange.max) + 1;
    // A step of at least 1, so that nothing is left as it was.
    const std::uint32_t step = 1 + drawn % (values - 1);
    if (!hasHistory(scenario)) {
        scenario.seed = (scenario.seed + step) % values;
        return;
    }
    // An event's luck goes with its id, so skipping some ids changes that of all later events.
    scenario.idsUsed += step;
    scenario.experiment = (scenario.experiment + step) % values;
    int& colony = scenario.gremlins.colony.number;
    colony = (colony + static_cast<int>(step)) % (colonyNumberRange.max + 1);
}

} // namespace grownups
