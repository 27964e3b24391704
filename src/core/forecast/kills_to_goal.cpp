#include "core/forecast/kills_to_goal.h"

namespace grownups {

namespace {

/// Calls `climb(rung, room)` for each rung on the way, with the HP that it can gain there.
template <class Climber>
KillPath walk(const KillChain& chain, const Monster& start, const Goal& goal, Climber climb)
{
    std::size_t state = chain.stateOf(start);
    // A walk through more rungs than there are has come round again.
    for (std::size_t steps = 0; steps <= chain.rungs().size(); ++steps) {
        const KillChain::Rung& rung = chain.rungs()[chain.rungOf(state)];
        if (goal.isMetBy(rung.top)) {
            return {KillPath::Ending::Arrives, chain.monsterAt(state)};
        }
        if (rung.top.dead) {
            return {KillPath::Ending::Dies, rung.top};
        }
        if (chain.facesOf(rung).empty()) {
            return {KillPath::Ending::NoVictims, chain.monsterAt(state)};
        }
        climb(rung, rung.last() - state);
        state = rung.exit;
    }
    return {KillPath::Ending::Stops, chain.monsterAt(state)};
}

} // namespace

KillPath killPathOf(const KillChain& chain, const Monster& start, const Goal& goal)
{
    Range kills;
    KillPath path = walk(chain, start, goal, [&](const KillChain::Rung& rung, std::size_t room) {
        kills.min += static_cast<int>(room / chain.facesOf(rung).size()) + 1;
        kills.max += static_cast<int>(room) + 1;
    });
    if (path.arrives() || path.dies()) {
        path.kills = kills;
    }
    return path;
}

std::map<Monster, Distribution> arrivalsOf(const KillChain& chain, const MonsterOdds& starts,
                                           const Goal& goal, const Progress& progress, Tails tails)
{
    // Dice cannot change the state in which a start first meets the goal, only when it gets there.
    // So those few states are known beforehand, and after each kill the odds that have reached them
    // are taken off the chain and noted under that number of kills.
    int mostKills = 1;
    std::map<std::size_t, Distribution> arrivalsByState;
    for (const auto& [start, odds] : starts) {
        const KillPath path = killPathOf(chain, start, goal);
        arrivalsByState.try_emplace(chain.stateOf(path.last));
        mostKills = std::max(mostKills, path.kills.max + 1);
    }

    ChainOdds odds(chain, starts, tails);
    for (int kills = 0; !odds.isEmpty(); ++kills) {
        checkIn(progress, static_cast<double>(kills) / mostKills);
        for (auto& [state, arrivals] : arrivalsByState) {
            arrivals.add(kills, odds.take(state));
        }
        odds.advance();
    }
    std::map<Monster, Distribution> arrivals;
    for (auto& [state, kills] : arrivalsByState) {
        arrivals[chain.monsterAt(state)] = std::move(kills);
    }
    return arrivals;
}

KillsToGoal killsTo(const Goal& goal, const Monster& start, const Prey& prey, const Game& game,
                    const Progress& progress, Tails tails)
{
    const KillChain chain({{start, 1}}, prey, game, goal);
    KillsToGoal forecast{.goal = goal, .path = killPathOf(chain, start, goal)};
    if (forecast.path.arrives() || forecast.path.dies()) {
        (forecast.path.dies() ? forecast.killsLeft : forecast.kills) =
            std::move(arrivalsOf(chain, {{start, 1}}, goal, progress, tails).begin()->second);
    }
    return forecast;
}

std::optional<double> meanKillsTo(const Goal& goal, const Monster& start, const Prey& prey,
                                  const Game& game)
{
    const KillChain chain({{start, 1}}, prey, game, goal);
    double mean = 0;
    std::vector<double> toLeave; // The mean kills to leave a rung, by the room left on it.
    std::size_t die = 0;
    const KillPath path =
        walk(chain, start, goal, [&](const KillChain::Rung& rung, std::size_t room) {
            if (std::exchange(die, rung.die) != rung.die) {
                toLeave.clear();
            }
            const std::span<const double> faces = chain.facesOf(rung);
            while (toLeave.size() <= room) {
                double kills = 1;
                for (std::size_t gain = 1; gain <= std::min(toLeave.size(), faces.size()); ++gain) {
                    kills += faces[gain - 1] * toLeave[toLeave.size() - gain];
                }
                toLeave.push_back(kills);
            }
            mean += toLeave[room];
        });
    return path.arrives() ? std::optional(mean) : std::nullopt;
}

} // namespace grownups
