#include "core/growth/outcomes.h"

#include <map>

namespace grownups {
namespace {

constexpr std::size_t mostRollsListedSingly = 10;

std::vector<RollOption> mergeEqualRuns(const std::vector<RollOption>& options)
{
    std::vector<RollOption> merged;
    for (const RollOption& option : options) {
        if (merged.empty() || merged.back().result != option.result) {
            merged.push_back(option);
        } else {
            merged.back().total.max = option.total.max;
            merged.back().odds += option.odds;
        }
    }
    return merged;
}

} // namespace

std::vector<Outcome> outcomesOf(const Monster& monster, const Event& event, const Game& game)
{
    std::map<std::tuple<bool, int, int, int, SpeciesId, Sex>, Outcome> sorted;
    EveryRoll dice;
    do {
        Monster result = play(monster, event, game, dice);
        if (result.dead) {
            result = {.species = result.species, .dead = true};
        }
        Outcome& outcome = sorted[{result.dead, result.level, result.maxHp, result.hp,
                                   result.species, result.sex}];
        outcome.monster = result;
        outcome.odds += dice.odds();
    } while (dice.next());

    std::vector<Outcome> outcomes;
    outcomes.reserve(sorted.size());
    for (const auto& [key, outcome] : sorted) {
        outcomes.push_back(outcome);
    }
    return outcomes;
}

std::vector<RollOption> rollOptionsOf(const Monster& monster, const Event& event, const Game& game)
{
    std::vector<RollOption> options;
    EveryRoll dice(Die::Healing);
    do {
        const Monster result = play(monster, event, game, dice);
        const int gain = dice.faceOf(Die::Gain);
        const int bonus = dice.faceOf(Die::Bonus);
        const Range total{gain + bonus, gain + bonus};
        if (const auto same = std::ranges::find(options, total, &RollOption::total);
            same != options.end()) {
            same->odds += dice.odds();
        } else {
            options.push_back(
                {total, {std::max(gain, 1), std::max(bonus, 1)}, result, dice.odds()});
        }
    } while (dice.next());
    return options.size() > mostRollsListedSingly ? mergeEqualRuns(options) : options;
}

} // namespace grownups
