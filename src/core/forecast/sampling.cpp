#include "core/forecast/sampling.h"

#include "core/growth/growth.h"

namespace grownups {

namespace {

int drawVictim(const Prey& prey, int ownLevel, const RuleSet& rules, Random& random)
{
    const int highest = prey.petOnly
                            ? std::min(prey.mix.highest(), highestAttacked(ownLevel, rules))
                            : prey.mix.highest();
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
    const KillPath path =
        killPathOf(KillChain({{query.start, 1}}, query.prey, game, goal), query.start, goal);
    if (query.start.dead || (!path.arrives() && !path.dies())) {
        return sample;
    }

    double allKills = 0;
    while (sample.runs < runs && progress(static_cast<double>(sample.runs) / runs)) {
        const Random ownLuck = luck.fork(static_cast<std::uint64_t>(sample.runs));
        Random victims = ownLuck.fork(0);
        RandomDice dice(ownLuck.fork(1));
        sample.lastKills = 0;
        for (Monster monster = query.start; !goal.isMetBy(monster) && !monster.dead;
             ++sample.lastKills) {
            monster = play(monster,
                           event::Kill{drawVictim(query.prey, monster.level, game.rules, victims)},
                           game, dice);
        }
        sample.kills.add(sample.lastKills, 1);
        allKills += sample.lastKills;
        ++sample.runs;
        if (sample.runs % (runs / mostMeans + 1) == 0 || sample.runs == runs) {
            sample.means.push_back({sample.runs, allKills / sample.runs});
        }
    }
    return sample;
}

} // namespace grownups
