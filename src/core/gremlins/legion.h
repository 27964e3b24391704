#pragma once

#include "core/gremlins/colony.h"
#include "core/polymorph/prospects.h"

namespace grownups {

/// A colony after each of its gremlins has been polymorphed once.
struct Legion {
    struct Recruit {
        Monster monster;
        bool isChanged = false;
        bool isKept = false;
    };

    /// With one throw of the luck: the kept first, and then the strongest.
    std::vector<Recruit> rolled;
    // Exact means.
    double unchanged = 0;
    double dead = 0;
    double kept = 0;
    double oddsOfAnyKept = 0;
    bool isShapeshifter = false; ///< Then none of this holds.
};

Legion legionOf(const Colony& colony, const Polymorph& polymorph, const std::set<SpeciesId>& kept,
                Random luck, const Progress& progress = neverStop);

} // namespace grownups
