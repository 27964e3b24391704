#pragma once

#include "core/scenario/results.h"

namespace grownups {

/// One event of the monster on show, by what its dice did.
struct PastRoll {
    Monster before;
    Monster after;
    int face = 0; ///< Its dice added up; 0 if none was rolled for the gain.

    bool gainedLevel() const { return gainsLevel(before, after); }
    bool operator==(const PastRoll&) const = default;
};

/// How many events have led to the monster on show, since its start or its last edit.
std::size_t trailLengthOf(const Results& results);
/// The last of those events, at most this many, in the order in which they were played.
std::vector<PastRoll> trailOf(const Results& results, std::size_t most);

} // namespace grownups
