#pragma once

#include "core/games/game.h"
#include "core/growth/reason.h"
#include "core/species/bestiary.h"

#include <span>

namespace grownups {

struct GrowthEdge {
    SpeciesId from{};
    SpeciesId to{};
    Condition condition = Condition::Always;

    auto operator<=>(const GrowthEdge&) const = default;
};

/// Species joined by growth, in either direction.
struct Family {
    std::vector<SpeciesId> members; ///< Earlier forms before later ones, as far as loops allow.
    std::vector<GrowthEdge> edges;

    bool contains(SpeciesId id) const { return std::ranges::find(members, id) != members.end(); }
    bool operator==(const Family&) const = default;
};

std::vector<GrowthEdge> edgesFrom(const Species& species);

/// Every family with at least one edge, in the game's order.
std::vector<Family> familiesOf(const Bestiary& bestiary);

/// The family of a species; one of its own if it never changes form.
Family familyOf(SpeciesId id, std::span<const Family> families);
/// Whether one of its forms is domestic or a starting pet.
bool isLikelyPet(const Family& family, const Game& game);

} // namespace grownups
