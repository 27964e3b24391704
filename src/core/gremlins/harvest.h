#pragma once

#include "core/gremlins/colony.h"

namespace grownups {

/// What one light would do to a colony: to all of it, or to the oldest if it strikes only one.
struct CrowdOdds {
    double meanKills = 0;
    double oddsOfAll = 1;
    bool hurts = false;
};

CrowdOdds crowdOddsOf(const Light& light, const Colony& colony);

/// What killing them all would bring, the oldest first.
struct Yield {
    std::vector<int> points; ///< For each kill.
    std::int64_t total = 0;
    int mayDropItems = 0;
};

Yield yieldOf(const Colony& colony);

} // namespace grownups
