#include "core/forecast/comparison.h"

namespace grownups {

PinnedPlan currentPlanOf(const Scenario& scenario, const Results& results)
{
    return {results.name, results.world().game, results.monster(), scenario.forecast.plan};
}

std::vector<ComparedPlan> comparePlans(const Catalog& catalog, const Scenario& scenario,
                                       const Results& results, const Progress& progress)
{
    std::vector<PinnedPlan> plans{currentPlanOf(scenario, results)};
    plans.insert(plans.end(), scenario.forecast.pinned.begin(), scenario.forecast.pinned.end());
    std::map<GameId, std::shared_ptr<const World>> worlds{
        {scenario.game, {results.atlas, &results.world()}}};

    std::vector<ComparedPlan> compared;
    for (const PinnedPlan& plan : plans) {
        std::shared_ptr<const World>& world = worlds[plan.game];
        if (!world) {
            world = std::make_shared<const World>(
                applyEdits(plan.game, catalog[plan.game], scenario.edits.at(indexOf(plan.game))));
        }
        const PlanSetting setting{preyOf(scenario, {catalog, scenario, *world}),
                                  scenario.forecast.floor.heroLevel, scenario.wraithPetLimit};
        const Progress ofAll = [&](double share) {
            return progress((static_cast<double>(compared.size()) + share)
                            / static_cast<double>(plans.size()));
        };
        compared.push_back({plan, world, outcomeOf(plan.plan, plan.start, setting, *world, ofAll)});
    }
    return compared;
}

} // namespace grownups
