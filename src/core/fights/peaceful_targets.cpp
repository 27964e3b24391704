#include "core/fights/peaceful_targets.h"

#include "core/fights/growing_pet.h"

namespace grownups {

namespace {

std::optional<int> wraithsFor(const KillsToGoal& forecast, const Game& game)
{
    if (forecast.path.ending != KillPath::Ending::Stops) {
        return std::nullopt;
    }
    const Cap cap = capBy(forecast.path.last, Route::Wraiths, game);
    return !cap.caveat && cap.last.level >= forecast.goal.level
               ? std::optional(forecast.goal.level - forecast.path.last.level)
               : std::nullopt;
}

} // namespace

std::vector<PeacefulTarget> peacefulTargetsOf(const GameCatalog& catalog, const Birthplace& floor,
                                              const ForecastQuery& query, const Game& game,
                                              const Progress& progress)
{
    std::vector<PeacefulTarget> fights;
    for (const std::string_view name :
         {"watchman", "watch captain", "shopkeeper", "aligned priest"}) {
        if (const auto person =
                counterpartIn(game, name, classicGame, Sex::Male, catalog.renames)) {
            EveryRoll dice;
            const int level = planBirth(game[person->id], floor, game.rules, dice).level.value;
            const Goal boldEnough{levelToAttack(level, query.start.youngest(), game)};
            const KillsToGoal forecast =
                killsTo(boldEnough, query.start, query.prey, game, progress);
            fights.push_back({person->id, level, forecast, wraithsFor(forecast, game)});
        }
    }
    std::ranges::stable_sort(fights, {}, &PeacefulTarget::level);
    return fights;
}

} // namespace grownups
