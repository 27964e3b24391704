#include "core/forecast/wait.h"

namespace grownups {

namespace {

/// Calls `climb(rung, room)` for each rung on the way, with the HP that it can gain there.
template <class Climber>
Course walk(const KillChain& chain, const Monster& start, const Goal& goal, Climber climb)
{
    std::size_t state = chain.stateOf(start);
    // A walk through more rungs than there are has come round again.
    for (std::size_t steps = 0; steps <= chain.rungs().size(); ++steps) {
        const KillChain::Rung& rung = chain.rungs()[chain.rungOf(state)];
        if (goal.isMetBy(rung.top)) {
            return {Course::Ending::Arrives, chain.monsterAt(state)};
        }
        if (rung.top.dead) {
            return {Course::Ending::Dies, rung.top};
        }
        if (chain.facesOf(rung).empty()) {
            return {Course::Ending::NoVictims, chain.monsterAt(state)};
        }
        climb(rung, rung.last() - state);
        state = rung.exit;
    }
    return {Course::Ending::Stops, chain.monsterAt(state)};
}

} // namespace

Course courseOf(const KillChain& chain, const Monster& start, const Goal& goal)
{
    Range kills;
    Course course = walk(chain, start, goal, [&](const KillChain::Rung& rung, std::size_t room) {
        kills.min += static_cast<int>(room / chain.facesOf(rung).size()) + 1;
        kills.max += static_cast<int>(room) + 1;
    });
    if (course.arrives()) {
        course.kills = kills;
    }
    return course;
}

std::map<Monster, Distribution> arrivalsOf(const KillChain& chain, const MonsterOdds& starts,
                                           const Goal& goal)
{
    // A goal is met at a start, or else on leaving a rung.
    std::map<std::size_t, Distribution> doors;
    for (const auto& [start, odds] : starts) {
        doors[chain.stateOf(courseOf(chain, start, goal).last)];
    }

    ChainOdds odds(chain, starts);
    for (int kills = 0; !odds.isEmpty(); ++kills) {
        for (auto& [state, arrivals] : doors) {
            arrivals.add(kills, odds.take(state));
        }
        odds.advance();
    }
    std::map<Monster, Distribution> arrivals;
    for (auto& [state, kills] : doors) {
        arrivals[chain.monsterAt(state)] = std::move(kills);
    }
    return arrivals;
}

Wait waitFor(const Goal& goal, const Monster& start, const Prey& prey, const World& world)
{
    const KillChain chain(start, prey, world);
    Wait wait{goal, courseOf(chain, start, goal), {}};
    if (wait.course.arrives()) {
        wait.kills = std::move(arrivalsOf(chain, {{start, 1}}, goal).begin()->second);
    }
    return wait;
}

std::optional<double> meanKillsTo(const Goal& goal, const Monster& start, const Prey& prey,
                                  const World& world)
{
    const KillChain chain(start, prey, world);
    double mean = 0;
    std::vector<double> toLeave; // The mean kills to leave a rung, by the room left on it.
    std::size_t die = 0;
    const Course course =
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
    return course.arrives() ? std::optional(mean) : std::nullopt;
}

} // namespace grownups
