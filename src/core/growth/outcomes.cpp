#include "core/growth/outcomes.h"

#include "core/growth/strategies/growth_strategy.h"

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
            merged.back().total =
                merged.back().total.including(option.total.min).including(option.total.max);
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
    // Two credits with the same total can have different results, so those go by their results.
    const bool goesByResult = std::holds_alternative<event::Kill>(event)
                              && strategyOf(game.rules).roundsPerKill(game.rules) > 1;
    std::map<std::tuple<bool, int, int>, RollOption> sorted;
    EveryRoll dice(Die::Healing);
    do {
        const Monster result = play(monster, event, game, dice);
        const int gain = dice.faceOf(Die::Gain);
        const int bonus = dice.faceOf(Die::Bonus);
        const int total = gain + bonus;
        const auto key = goesByResult ? std::tuple(result.dead, result.level, result.maxHp)
                                      : std::tuple(false, total, 0);
        RollOption& option =
            sorted
                .try_emplace(
                    key,
                    RollOption{{total, total}, {std::max(gain, 1), std::max(bonus, 1)}, result, {}})
                .first->second;
        option.total = option.total.including(total);
        option.odds += dice.odds();
    } while (dice.next());

    std::vector<RollOption> options;
    options.reserve(sorted.size());
    for (const auto& [key, option] : sorted) {
        options.push_back(option);
    }
    // A roll for a victim's worth has only two results, however many totals.
    const bool isYesOrNo =
        std::holds_alternative<event::Kill>(event) && game.rules.growth.capDependsOnVictims();
    return isYesOrNo || options.size() > mostRollsListedSingly ? mergeEqualRuns(options) : options;
}

} // namespace grownups
