#include "core/forecast/single_path.h"

#include "core/forecast/chain_odds.h"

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

KillPath SinglePath::pathFrom(const Monster& start) const
{
    Range kills;
    KillPath path =
        walk(m_chain, start, m_goal, [&](const KillChain::Rung& rung, std::size_t room) {
            kills.min += static_cast<int>(room / m_chain.facesOf(rung).size()) + 1;
            kills.max += static_cast<int>(room) + 1;
        });
    if (path.arrives() || path.dies()) {
        path.kills = kills;
    }
    path.chance = path.arrives() ? 1 : 0;
    return path;
}

std::map<Monster, Distribution> SinglePath::killsByEnd(const MonsterOdds& starts,
                                                       const Progress& progress, Tails tails) const
{
    // Dice cannot change the state in which a start first meets the goal, only when it gets there.
    // So those few states are known beforehand, and after each kill the odds that have reached them
    // are taken off the chain and noted under that number of kills.
    int mostKills = 1;
    std::map<std::size_t, Distribution> arrivalsByState;
    for (const auto& [start, odds] : starts) {
        const KillPath path = pathFrom(start);
        arrivalsByState.try_emplace(m_chain.stateOf(path.last));
        mostKills = std::max(mostKills, path.kills.max + 1);
    }

    ChainOdds odds(m_chain, starts, tails);
    for (int kills = 0; !odds.isEmpty(); ++kills) {
        checkIn(progress, static_cast<double>(kills) / mostKills);
        for (auto& [state, arrivals] : arrivalsByState) {
            arrivals.add(kills, odds.take(state));
        }
        odds.advance();
    }
    std::map<Monster, Distribution> arrivals;
    for (auto& [state, kills] : arrivalsByState) {
        arrivals[m_chain.monsterAt(state)] = std::move(kills);
    }
    return arrivals;
}

KillsToGoal SinglePath::kills(const Progress& progress, Tails tails) const
{
    KillsToGoal forecast{
        .goal = m_goal,
        .path = pathOverAll(m_starts, [this](const Monster& start) { return pathFrom(start); })};
    if (!forecast.path.mayArrive() && !forecast.path.dies()) {
        return forecast;
    }
    MonsterOdds counted = m_starts;
    if (forecast.path.ending == KillPath::Ending::Uncertain) {
        std::erase_if(counted,
                      [this](const auto& start) { return !pathFrom(start.first).arrives(); });
    }
    for (const auto& [end, kills] : killsByEnd(counted, progress, tails)) {
        (forecast.path.dies() ? forecast.killsLeft : forecast.kills).add(kills);
    }
    forecast.meanKills = forecast.killsToEnd().mean();
    return forecast;
}

Arrivals SinglePath::arrivals(const Progress& progress) const
{
    Arrivals result;
    MonsterOdds arriving;
    for (const auto& [start, odds] : m_starts) {
        if (const KillPath path = pathFrom(start); path.arrives()) {
            arriving[start] = odds;
        } else {
            (path.dies() ? result.dead : result.stalled) += odds;
        }
    }
    result.killsByEnd = killsByEnd(arriving, progress, Tails::Whole);
    return result;
}

std::optional<double> SinglePath::meanKillsFrom(const Monster& start) const
{
    double mean = 0;
    std::vector<double> toLeave; // The mean kills to leave a rung, by the room left on it.
    std::size_t die = 0;
    const KillPath path =
        walk(m_chain, start, m_goal, [&](const KillChain::Rung& rung, std::size_t room) {
            if (std::exchange(die, rung.die) != rung.die) {
                toLeave.clear();
            }
            const std::span<const double> faces = m_chain.facesOf(rung);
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
