#pragma once

#include "core/growth/birth.h"

#include <map>

namespace grownups {

struct Spread {
    Range range;
    double mean = 0;
};

struct BirthOdds {
    Spread level;
    Spread maxHp;
    BirthPlan lowest;  ///< The plan when every die before the hit dice shows 1.
    BirthPlan highest; ///< And when each shows its top face.
};

/// What newborns of a species are like, computed and not sampled.
BirthOdds birthOddsOf(const Species& species, const Birthplace& place, const RuleSet& rules);

/// The chance of each level together with each maximum HP. A given level replaces the one that the
/// place would give it.
using NewbornOdds = std::map<std::pair<int, int>, double>;
NewbornOdds newbornOddsOf(const Species& species, const Birthplace& place, const RuleSet& rules,
                          std::optional<int> level = {});

} // namespace grownups
