#pragma once

#include "core/gremlins/colony.h"
#include "core/odds/distribution.h"
#include "core/progress.h"

namespace grownups {

/// One colony through all its turns, so that any of them can be shown.
class ColonyRun
{
public:
    explicit ColonyRun(Colony colony, const Progress& progress = neverStop);

    int lastTurn() const { return static_cast<int>(m_populations.size()) - 1; }
    const std::vector<int>& populations() const { return m_populations; }
    const Colony& start() const { return m_checkpoints.front(); }
    /// `near` saves work if it is of this run, and a little before the turn.
    Colony at(int turn, const Colony* near = nullptr, const Progress& progress = neverStop) const;

private:
    int m_stride;
    std::vector<Colony> m_checkpoints;
    std::vector<int> m_populations;
};

/// Whether each gremlin's future depends on its own HP alone, so that the mean is known exactly.
bool hasExactMean(const Colony& start);
/// The mean population after 0, 1, 2… turns, for one gremlin that divides with these odds a turn.
std::vector<double> meanPopulation(int hp, double oddsPerTurn, int turns);
std::vector<double> meanPopulation(const Colony& start);

/// The spread of the population over many colonies.
struct PopulationBand {
    struct Point {
        int turn = 0;
        Bands population;
    };

    int runs = 0;
    std::vector<Point> points;
};

PopulationBand sampleBand(const Colony& start, Random luck, const Progress& progress = neverStop);

} // namespace grownups
