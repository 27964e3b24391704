#pragma once

#include "core/fights/growing_pet.h"
#include "core/gremlins/colony.h"

namespace grownups {

/// What it takes one pet to kill a colony: a duel with each gremlin, for which the pet is rested
/// and has not grown.
struct Clearing {
    Monster pet; ///< Its likeliest state.
    double bouts = 0;
    double turns = 0; ///< The least that those bouts take.
    double kills = 0;
    double deathsPerDuel = 0;
    std::optional<Refusal> refusal; ///< Set if it attacks none of them.
    bool isDoubtful = false;        ///< The rules leave out something that can decide these duels.
    bool isSampled = false;
};

/// The colony must have a gremlin, and the pet be alive.
Clearing clearingOf(const PossibleStates& pet, const Colony& colony, int heroLevel,
                    const Progress& progress = neverStop);

/// Each form of the starting pets, as kills first bring it.
std::vector<Monster> usualPets(const Game& game);

} // namespace grownups
