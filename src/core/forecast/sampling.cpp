#include "core/forecast/sampling.h"

#include "core/forecast/forked_paths.h"
#include "core/growth/growth.h"

#include <cmath>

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

/// Rolls at random, and notes the faces that decide the gains.
class NotedDice final : public Dice
{
public:
    NotedDice(Random random, std::vector<int>& faces) : m_dice(random), m_faces(faces)
    {
        m_faces.clear();
    }

    int roll(Die die, int sides) override
    {
        const int face = m_dice.roll(die, sides);
        if (die == Die::Gain) {
            m_faces.push_back(face);
        }
        return face;
    }

private:
    RandomDice m_dice;
    std::vector<int>& m_faces;
};

} // namespace

Sample sampleOf(int runs, Random luck, const ForecastQuery& query, const Game& game,
                const Progress& progress)
{
    constexpr int meansPerStretch = 40;
    const Goal goal = query.goalIn(game);
    Sample sample;
    const KillPath path = killPathOf(goal, query.start, query.prey, game);
    if (query.start.likeliest().dead || (!path.mayArrive() && !path.dies())) {
        return sample;
    }
    // Where paths fork, only the graph knows when a run can no longer arrive.
    std::optional<ForkedPaths> forks;
    const PossibleStates starts = startsToward(goal, query.start, game);
    if (!keepsToOnePath(starts.likeliest(), game.rules)
        || path.ending == KillPath::Ending::Uncertain) {
        forks.emplace(starts.odds(), goal, query.prey, game, HpDetail::WhileItMatters);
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
        NotedDice dice(ownLuck.fork(1), sample.lastRolls);
        Monster monster = drawnFrom(starts.odds(), ownLuck.fork(2).uniform());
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
        const int noted = sample.means.empty() ? 0 : sample.means.back().runs;
        if (countedRuns > 0
            && (sample.runs > noted + noted / meansPerStretch || sample.runs == runs)) {
            sample.means.push_back({sample.runs, allKills / countedRuns});
        }
    }
    return sample;
}

double likelyErrorOfMean(const KillsToGoal& forecast, double runs)
{
    // Only the runs that come to the end count towards the mean.
    const Distribution& kills = forecast.killsToEnd();
    return kills.isEmpty() ? 0 : 2 * kills.deviation() / std::sqrt(runs * kills.total());
}

} // namespace grownups
