#pragma once

#include "core/fights/duel_odds.h"

namespace grownups {

/// A foe that regenerates can keep a duel going for hundreds of turns, and each maximum HP that it
/// may be born with is a duel of its own. This finds how such a duel ends, but not how long it
/// takes, by going from one answer of the foe to the next and not from turn to turn.
///
/// It gives nothing for a duel that does not suit it, or that might last to the limit of turns.
std::optional<DuelOdds> endsAgainstHealingFoe(const DuelChain& chain, const Duel& duel,
                                              double tolerance, const Progress& progress);

} // namespace grownups
