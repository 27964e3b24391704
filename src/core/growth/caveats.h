#pragma once

#include "core/growth/growth.h"

namespace grownups {

/// Why the game would not let a monster have an event that is still played as a what-if.
enum class Caveat : std::uint8_t {
    AnimalDrinksNothing,
    MindlessDrinksNothing,
    HandlessDrinksNothing,
    EatsNoMeat,
    WantsBlood,
    NoUseForJelly,
    GameHasNoJellyGrowth,
};

std::optional<Caveat> caveatOf(const Monster& monster, const Event& event, const Game& game);

} // namespace grownups
