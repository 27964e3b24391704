#pragma once

#include "core/forecast/kills_to_goal.h"
#include "core/progress.h"

namespace grownups {

/// Levels and forms after some kills.
struct OddsAfterKills {
    double dead = 0;
    Distribution level; ///< Of the living, so its odds and `dead` add up to 1.
    std::vector<std::pair<SpeciesId, double>> forms; ///< Of the living, earlier forms first.
};

OddsAfterKills oddsAfterKills(int kills, const PossibleStates& start, const Prey& prey,
                              const Game& game, const Progress& progress = neverStop);

/// Level and maximum HP against kills.
struct Trajectory {
    struct Point {
        int kills = 0;
        Bands level; ///< Of the living.
        Bands maxHp;
    };

    struct Change {
        Monster into;
        int medianKills = 0;
    };

    std::vector<Point> points; ///< One for each kill, or a few hundred spread evenly.
    std::vector<Change> changes;
    bool hasStopped = false; ///< No later kill can move the last point's medians.
};

/// Runs to `kills`, or further, until the monster has most likely stopped growing.
Trajectory trajectoryOf(const PossibleStates& start, int kills, const Prey& prey, const Game& game,
                        const Progress& progress = neverStop);

} // namespace grownups
