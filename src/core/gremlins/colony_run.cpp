#include "core/gremlins/colony_run.h"

#include <map>

namespace grownups {

ColonyRun::ColonyRun(Colony colony, const Progress& progress)
    : m_stride(std::max(50, colony.inputs().turns / 100))
{
    const int turns = colony.inputs().turns;
    for (;; colony.step()) {
        m_populations.push_back(colony.population());
        if (colony.turn() % m_stride == 0) {
            m_checkpoints.push_back(colony);
        }
        if (colony.turn() == turns) {
            break;
        }
        checkIn(progress, static_cast<double>(colony.turn()) / turns);
    }
}

Colony ColonyRun::at(int turn, const Colony* near, const Progress& progress) const
{
    const int wanted = std::clamp(turn, 0, lastTurn());
    const Colony& checkpoint = m_checkpoints[static_cast<std::size_t>(wanted / m_stride)];
    Colony colony = near != nullptr && Range{checkpoint.turn(), wanted}.contains(near->turn())
                        ? *near
                        : checkpoint;
    while (colony.turn() < wanted) {
        checkIn(progress, static_cast<double>(colony.turn() % m_stride) / m_stride);
        colony.step();
    }
    return colony;
}

bool hasExactMean(const Colony& start)
{
    const ColonyInputs& inputs = start.inputs();
    const bool fountainsMatter = start.fountains() > 0 && inputs.poolPercent < percentRange.max;
    return !fountainsMatter && inputs.healing == 0 && inputs.preyPercent == 0
           && inputs.lights.empty()
           && inputs.founders * std::min(inputs.hp, inputs.maxHp) <= floorCapacity;
}

std::vector<double> meanPopulation(int hp, double oddsPerTurn, int turns)
{
    // Halving gives at most two values of HP at each depth, so this stays small.
    std::map<int, double> byHp{{hp, 1}};
    std::vector<double> means{1};
    for (int turn = 1; turn <= turns; ++turn) {
        double mean = means.back();
        // From the least HP up, so that no clone moves on the turn of its birth.
        for (auto group = byHp.upper_bound(1); group != byHp.end();) {
            const double dividing = group->second * oddsPerTurn;
            const Division halves = halve({group->first, group->first});
            byHp[halves.parent.hp] += dividing;
            byHp[halves.clone.hp] += dividing;
            mean += dividing;
            group->second -= dividing;
            group = group->second < 1e-30 ? byHp.erase(group) : std::next(group);
        }
        means.push_back(mean);
    }
    return means;
}

std::vector<double> meanPopulation(const Colony& start)
{
    const ColonyInputs& inputs = start.inputs();
    const Health health{std::min(inputs.hp, inputs.maxHp), inputs.maxHp};
    const double odds = obstacleToDivision(start.setup().species(), health, inputs.extinct)
                            ? 0
                            : oddsInWater.toDouble() * inputs.poolPercent / percentRange.max;
    std::vector<double> means = meanPopulation(health.hp, odds, inputs.turns);
    for (double& mean : means) {
        mean *= inputs.founders;
    }
    return means;
}

PopulationBand sampleBand(const Colony& start, Random luck, const Progress& progress)
{
    constexpr int mostPoints = 200;
    const int turns = start.inputs().turns;
    const int runs = std::clamp(200'000 / turns, 20, 200);
    const int stride = (turns + mostPoints - 1) / mostPoints;
    std::map<int, Distribution> byTurn;
    PopulationBand band;
    for (; band.runs < runs; ++band.runs) {
        for (Colony colony(start.setup(), start.inputs(),
                           luck.fork(static_cast<std::uint64_t>(band.runs)));
             ; colony.step()) {
            if (colony.turn() % stride == 0 || colony.turn() == turns) {
                byTurn[colony.turn()].add(colony.population(), 1);
            }
            if (colony.turn() == turns) {
                break;
            }
            checkIn(progress, (band.runs + static_cast<double>(colony.turn()) / turns) / runs);
        }
    }
    for (const auto& [turn, populations] : byTurn) {
        band.points.push_back({turn, Bands::of(populations)});
    }
    return band;
}

} // namespace grownups
