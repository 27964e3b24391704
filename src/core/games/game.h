#pragma once

#include "core/games/rule_set.h"
#include "core/species/bestiary.h"

#include <set>

namespace grownups {

/// All that a rule needs to know beyond the monster itself.
struct Game {
    GameId id = GameId::NetHack500;
    Bestiary bestiary;
    std::set<SpeciesId> genocided;

    const RuleSet& rules() const { return rulesOf(id); }
    const Species& operator[](SpeciesId id) const { return bestiary[id]; }
};

} // namespace grownups
