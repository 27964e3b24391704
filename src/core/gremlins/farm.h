#pragma once

#include "core/gremlins/gremlin_setup.h"
#include "core/gremlins/inputs.h"
#include "core/odds/distribution.h"
#include "core/odds/random.h"
#include "core/progress.h"

namespace grownups {

/// All that decides how a farm goes, but for its luck.
struct FarmPlan {
    GremlinSetup setup;
    ColonyInputs colony; ///< Its first gremlins, its pools and whether they are extinct.
    FarmInputs farm;
    int heroLevel = 1;
};

/// A farm at the end of one turn. All but its population are totals so far.
struct FarmCount {
    int population = 0;
    int corpses = 0;
    int sacrifices = 0;
    int experience = 0;
    int harvested = 0;
    int killedInConflict = 0;
};

struct FarmRun {
    std::vector<FarmCount> counts; ///< For each turn from 0.
    /// The first turn after which no gremlin could ever be born again.
    std::optional<int> spentAt;
};

FarmRun runFarm(const FarmPlan& plan, Random luck, const Progress& progress = neverStop);

inline constexpr int farmsSampled = 100;

/// One farm among many with other luck.
struct FarmOutlook {
    struct Point {
        int turn = 0;
        Bands population;
        Bands corpses;
        Bands sacrifices;
        Bands experience;
    };

    FarmRun own;
    std::vector<Point> others;
    Distribution spentAt; ///< Counts the others that die out, by turn.
};

FarmOutlook outlookOf(const FarmPlan& plan, Random luck, const Progress& progress = neverStop);

} // namespace grownups
