#pragma once

#include "core/scenario/results.h"

namespace grownups {

/// One line of forms through the monster's own: where it came from, and where it is going.
std::vector<SpeciesId> chainOf(const Results& results);

} // namespace grownups
