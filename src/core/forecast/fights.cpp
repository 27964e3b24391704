#include "core/forecast/fights.h"

namespace grownups {

namespace {

std::optional<int> wraithsFor(const Wait& wait, const World& world)
{
    if (wait.course.ending != Course::Ending::Stops) {
        return std::nullopt;
    }
    const Limit limit = limitOf(wait.course.last, Route::Wraiths, world);
    return !limit.caveat && limit.last.level >= wait.goal.level
               ? std::optional(wait.goal.level - wait.course.last.level)
               : std::nullopt;
}

} // namespace

std::vector<Fight> fightsOf(const Catalog& catalog, const Birthplace& floor, const Results& results)
{
    const World& world = results.world();
    std::vector<Fight> fights;
    for (const std::string_view name :
         {"watchman", "watch captain", "shopkeeper", "aligned priest"}) {
        if (const auto person =
                counterpartIn(world, name, GameId::NetHack367, Sex::Male, catalog.renames)) {
            EveryRoll dice;
            const int level = planBirth(world[person->id], floor, world.rules(), dice).level.value;
            const Goal boldEnough{std::max(0, level - world.rules().petBoldness)};
            const Wait wait = waitFor(boldEnough, results.monster(), results.question.prey, world);
            fights.push_back({person->id, level, wait, wraithsFor(wait, world)});
        }
    }
    std::ranges::stable_sort(fights, {}, &Fight::level);
    return fights;
}

} // namespace grownups
