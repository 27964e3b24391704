#pragma once

#include "core/scenario/results.h"

namespace grownups {

/// The species to have at hand for a followed pet's next kill: its latest victims, then the most
/// frequent of those that turn up at its place and that it would attack. They are in the game's
/// order, so that a kill does not move them about.
std::vector<SpeciesId> likelyVictimsOf(const Results& results, std::size_t count);

} // namespace grownups
