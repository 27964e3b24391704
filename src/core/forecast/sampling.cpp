#include "core/forecast/sampling.h"

#include "core/forecast/forked_paths.h"
#include "core/growth/growth.h"

namespace grownups {

namespace {

int drawVictim(const Prey& prey, const Monster& monster, const Game& game, Random& random)
{
    const int highest = prey.highestFor(monster, game);
    double total = 0;
    for (int level = 0; level <= highest; ++level) {
        total += prey.mix.oddsOf(level);
    }
    double left = total * random.uniform();
    int drawn = 0;
    for (int level = 0; level <= highest && left > 0; ++level) {
        drawn = level;
        left -= prey.mix.oddsOf(level);
    }
    return drawn;
}

} // namespace

Sample sampleOf(int runs, Random luck, const ForecastQuery& query, const Game& game,
                const Progress& progress)
{
    constexpr int mostMeans = 400;
    const Goal goal = query.goalIn(game);
    Sample sample;
    const KillPath path = killPathOf(goal, query.start, query.prey, game);
    if (query.start.dead || (!path.mayArrive() && !path.dies())) {
        return sample;
    }
    // Where paths fork, only the graph knows when a run can no longer arrive.
    std::optional<ForkedPaths> forks;
    if (!keepsToOnePath(query.start, game.rules)) {
        forks.emplace(MonsterOdds{{query.start, 1}}, goal, query.prey, game,
                      HpDetail::WhileItMatters);
    }
    const auto endingAt = [&](const Monster& monster) {
        using enum KillPath::Ending;
        if (forks) {
            return forks->endingAt(monster);
        }
        return monster.dead || goal.isMetBy(monster) ? path.ending : Uncertain;
    };
    const KillPath::Ending counted =
        path.dies() ? KillPath::Ending::Dies : KillPath::Ending::Arrives;

    double allKills = 0;
    int countedRuns = 0;
    while (sample.runs < runs && progress(static_cast<double>(sample.runs) / runs)) {
        const Random ownLuck = luck.fork(static_cast<std::uint64_t>(sample.runs));
        Random victims = ownLuck.fork(0);
        RandomDice dice(ownLuck.fork(1));
        Monster monster = query.start;
        for (sample.lastKills = 0; endingAt(monster) == KillPath::Ending::Uncertain;
             ++sample.lastKills) {
            monster = play(monster, event::Kill{drawVictim(query.prey, monster, game, victims)},
                           game, dice);
        }
        if (endingAt(monster) == counted) {
            sample.kills.add(sample.lastKills, 1);
            allKills += sample.lastKills;
            ++countedRuns;
        }
        ++sample.runs;
        if (countedRuns > 0 && (sample.runs % (runs / mostMeans + 1) == 0 || sample.runs == runs)) {
            sample.means.push_back({sample.runs, allKills / countedRuns});
        }
    }
    return sample;
}

} // namespace grownups
