#pragma once

#include "core/growth/possible_states.h"

namespace grownups {

/// The part of a monster's odds that has one level and form.
struct LevelOdds {
    int level = 0;
    SpeciesId form{};
    Distribution maxHp; ///< Its total is the chance of that level and form.
};

/// Of the living states, from the lowest level up.
std::vector<LevelOdds> oddsByLevel(const PossibleStates& states);

} // namespace grownups
