#include "core/forecast/comparison.h"

#include "core/forecast/forecast_query.h"

namespace grownups {

PinnedPlan currentPlanOf(const Scenario& scenario, const Results& results)
{
    return {results.name, results.game().id, results.monster(), scenario.forecast.plan};
}

std::vector<ComparedPlan> comparePlans(const GameCatalog& catalog, const Scenario& scenario,
                                       const Results& results, const Progress& progress)
{
    std::vector<PinnedPlan> plans{currentPlanOf(scenario, results)};
    plans.insert(plans.end(), scenario.forecast.pinned.begin(), scenario.forecast.pinned.end());
    std::map<GameId, std::shared_ptr<const Game>> games{
        {scenario.game, {results.overview, &results.game()}}};

    std::vector<ComparedPlan> compared;
    for (const PinnedPlan& plan : plans) {
        std::shared_ptr<const Game>& game = games[plan.game];
        if (!game) {
            game = std::make_shared<const Game>(
                applyEdits(catalog[plan.game], scenario.edits.of(plan.game)));
        }
        const PlanSetting setting{preyOf(scenario, {catalog, scenario, *game}),
                                  scenario.place.heroLevel, scenario.wraithPetLimit};

        compared.push_back({plan, game,
                            outcomeOf(plan.plan, plan.start, setting, *game,
                                      partOf(progress, compared.size(), plans.size()))});
    }
    return compared;
}

} // namespace grownups
