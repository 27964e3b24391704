#pragma once

#include "core/body/verdicts.h"

namespace grownups {

/// What monsters can carry, against what they weigh.
struct LoadGraph {
    struct Point {
        int weight = 0;
        int limit = 0;
    };

    struct Carrier {
        SpeciesId species{};
        Point point;
    };

    Carrier chosen;
    std::vector<Carrier> carriers;
    bool isOfPinned = false;
    // The rule itself, for the chosen species at every weight that the graph shows.
    std::vector<Point> ifOrdinary;
    std::vector<Point> ifStrong;

    int carriersOf(int load) const;
};

/// Of the pinned species, or without any of all that the game has.
LoadGraph loadGraphOf(SpeciesId chosen, const std::vector<SpeciesId>& pinned, const Game& game);

} // namespace grownups
