#pragma once

#include "core/scenario/species_finder.h"

namespace grownups {

/// The event of this kind that the monster would have next. A victim from a list or a floor is
/// drawn with the forecast's odds, by the luck of the id that the event will get, so it can be
/// shown before it is played. Nothing if there is nobody to kill.
std::optional<Event> nextEventOf(EventKind kind, const Monster& monster, const Scenario& scenario,
                                 const SpeciesFinder& finder);

} // namespace grownups
