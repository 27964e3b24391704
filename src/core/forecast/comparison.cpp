#include "core/forecast/comparison.h"

#include "core/forecast/forecast_query.h"

namespace grownups {

namespace {

/// The scenario's victims in a plan's own game. One that the user added after the plan was pinned
/// is not in that game, and so counts by its level.
Prey preyIn(const Game& game, const GameCatalog& catalog, Scenario scenario)
{
    const auto forgetIfAbsent = [&game](Victim& victim) {
        if (victim.species && victim.species->game == game.id
            && !game.bestiary.contains(victim.species->id)) {
            victim.species.reset();
        }
    };
    forgetIfAbsent(scenario.victims.one);
    for (WeightedVictim& listed : scenario.victims.list) {
        forgetIfAbsent(listed.victim);
    }
    return preyOf(scenario.victims, scenario.place, {catalog, scenario, game});
}

PlanSetting settingOf(const PinnedPlan& plan, const Game& game, const GameCatalog& catalog,
                      Scenario scenario)
{
    if (plan.surroundings) {
        scenario.victims = plan.surroundings->victims;
        scenario.place = plan.surroundings->place;
    }
    return {preyIn(game, catalog, scenario), scenario.place.heroLevel, plan.target};
}

} // namespace

PinnedPlan currentPlanOf(const GameCatalog& catalog, const Scenario& scenario,
                         const Results& results)
{
    const Game& game = results.game();
    PinnedPlan plan{.name = results.name,
                    .game = game.id,
                    .start = results.states(),
                    .plan = scenario.forecast.plan,
                    .edits = results.overview->edits};
    if (usesTarget(plan.plan)) {
        plan.target = forecastQueryOf(results, scenario, {catalog, scenario, game}).goalIn(game);
    }
    return plan;
}

PinnedPlan frozenPlanOf(const GameCatalog& catalog, const Scenario& scenario,
                        const Results& results)
{
    // A victim is kept by its level, since its species can be edited later.
    const SpeciesFinder finder(catalog, scenario, results.game());
    Victims victims = scenario.victims;
    victims.one = {levelOf(victims.one, finder), {}};
    for (WeightedVictim& listed : victims.list) {
        listed.victim = {levelOf(listed.victim, finder), {}};
    }
    PinnedPlan plan = currentPlanOf(catalog, scenario, results);
    plan.surroundings = {std::move(victims), results.placeIn(scenario)};
    return plan;
}

std::vector<ComparedPlan> comparePlans(const GameCatalog& catalog, const Scenario& scenario,
                                       const Results& results,
                                       std::span<const ComparedPlan> previous,
                                       const Progress& progress)
{
    std::vector<PinnedPlan> plans{currentPlanOf(catalog, scenario, results)};
    plans.insert(plans.end(), scenario.forecast.pinned.begin(), scenario.forecast.pinned.end());

    std::vector<ComparedPlan> compared;
    for (const PinnedPlan& plan : plans) {
        const bool hasShownGame =
            plan.game == results.game().id && plan.edits == results.overview->edits;
        const std::shared_ptr<const Game> game =
            hasShownGame ? std::shared_ptr<const Game>(results.overview, &results.game())
                         : std::make_shared<const Game>(applyEdits(catalog[plan.game], plan.edits));
        const PlanSetting setting = settingOf(plan, *game, catalog, scenario);
        const auto same = std::ranges::find_if(previous, [&](const ComparedPlan& earlier) {
            return earlier.plan == plan && earlier.setting == setting;
        });
        compared.push_back({plan, game, setting,
                            same != previous.end()
                                ? same->outcome
                                : outcomeOf(plan.plan, plan.start, setting, *game,
                                            partOf(progress, compared.size(), plans.size()))});
    }
    return compared;
}

} // namespace grownups
