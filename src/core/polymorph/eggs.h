#pragma once

#include "core/games/game.h"

namespace grownups {

struct Hatching {
    SpeciesId hatchling{};
    Fraction odds{1, 1};
};

/// What an egg that is laid or found as this species' gives, the likeliest first. Empty if it has
/// no eggs, or in a game where they are not modelled.
std::vector<Hatching> hatchingsOf(const Species& layer, const Game& game);

/// A unique or genocided species never comes out of its egg.
bool canHatch(SpeciesId hatchling, const Game& game);

} // namespace grownups
