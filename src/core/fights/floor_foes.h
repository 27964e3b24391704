#pragma once

#include "core/fights/growing_pet.h"

namespace grownups {

/// A species that turns up on a floor, as a hostile newborn with its usual gear.
struct FloorFoe {
    double deathChance() const { return duel.odds.of(DuelEnd::Die); }

    SpeciesId species{};
    int level = 0;
    double share = 0; ///< Of all who turn up.
    MatchupOdds duel;
    std::optional<Refusal> refusal; ///< Set if the pet is sure not to attack.
};

using FloorFoes = std::vector<FloorFoe>;

/// The most dangerous first, and then those that the pet leaves alone.
FloorFoes floorFoesOf(const PossibleStates& pet, const Gear& petGear, const Birthplace& place,
                      const Game& game, const Precision& precision = tablePrecision,
                      const Progress& progress = neverStop);

/// Those that the pet leaves alone stay last.
FloorFoes inOrder(FloorFoes foes, FoeOrder order, const Game& game);

/// A smaller chance is below what the table works out.
inline constexpr double leastChanceShown = tablePrecision.tolerance;
/// A duel that kills the pet at least this often is worth a warning.
inline constexpr double dangerousChance = 0.05;

} // namespace grownups
