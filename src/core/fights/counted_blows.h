#pragma once

#include "core/fights/duel_chain.h"

namespace grownups {

// The parts of a chain in which a side's state is the number of blows that it has taken. Both take
// the outcomes of a routine that costs nothing but the defender's HP, between tireless fighters.
// They give nothing where that number does not tell all.

/// The pet's routine for each number of its hits that the foe has survived.
std::optional<std::vector<DuelChain::Routine>> routinesByHitsTaken(const Duel& duel,
                                                                   const RoutineOdds& outcomes,
                                                                   const VitalsOdds& foe,
                                                                   double negligible);

/// A pet whose place is the number of the foe's answers that it has taken.
struct CountedPet {
    DuelChain::Lane lane; ///< Both for the pet that fights on, and for the one that will break off.
    DuelChain::Answer answer;
    std::vector<DuelChain::PetStart> starts;
};

/// If no more than `mostAnswers` can come, the count stops there. Else it runs until the chance
/// that the pet still fights is negligible.
std::optional<CountedPet> petByAnswersTaken(const Duel& duel, const RoutineOdds& outcomes,
                                            const VitalsOdds& pet, int foeLevel,
                                            std::optional<int> mostAnswers, double negligible);

} // namespace grownups
