#include "core/forecast/kills_to_goal.h"

#include "core/forecast/forked_paths.h"
#include "core/forecast/single_path.h"

namespace grownups {
namespace {

template <class Question>
auto askPaths(const Goal& goal, const MonsterOdds& starts, const Prey& prey, const Game& game,
              HpDetail detail, const Progress& progress, Question ask)
{
    return keepsToOnePath(starts.begin()->first, game.rules)
               ? ask(SinglePath(starts, goal, prey, game))
               : ask(ForkedPaths(starts, goal, prey, game, detail, progress));
}

} // namespace

KillPath killPathOf(const Goal& goal, const PossibleStates& start, const Prey& prey,
                    const Game& game, const Progress& progress)
{
    const PossibleStates starts = startsToward(goal, start, game);
    return askPaths(
        goal, starts.odds(), prey, game, HpDetail::WhileItMatters, progress, [&](auto paths) {
            return pathOverAll(starts.odds(),
                               [&](const Monster& state) { return paths.pathFrom(state); });
        });
}

KillsToGoal killsTo(const Goal& goal, const PossibleStates& start, const Prey& prey,
                    const Game& game, const Progress& progress, Tails tails)
{
    const PossibleStates starts = startsToward(goal, start, game);
    return keepsToOnePath(starts.likeliest(), game.rules)
               ? SinglePath(starts.odds(), goal, prey, game).kills(progress, tails)
               : ForkedPaths(starts.odds(), goal, prey, game, HpDetail::WhileItMatters, progress)
                     .kills(progress);
}

std::optional<double> meanKillsTo(const Goal& goal, const Monster& start, const Prey& prey,
                                  const Game& game, const Progress& progress)
{
    return askPaths(goal, {{start, 1}}, prey, game, HpDetail::WhileItMatters, progress,
                    [&](auto paths) { return paths.meanKillsFrom(start); });
}

Arrivals arrivalsOf(const Goal& goal, const MonsterOdds& starts, const Prey& prey, const Game& game,
                    const Progress& progress)
{
    return askPaths(goal, starts, prey, game, HpDetail::Exact, progress,
                    [&](auto paths) { return paths.arrivals(progress); });
}

} // namespace grownups
