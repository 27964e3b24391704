#pragma once

#include "core/fights/duel_odds.h"

namespace grownups {

/// Where neither side regenerates, most duels never come back to a row that they have left. This
/// takes each row once, with all the odds that ever reach it. Going by turns would take it again in
/// each turn.
///
/// It gives nothing for a duel that does not suit it, or that might last to the limit of turns.
/// Throws OverBudget.
std::optional<DuelOdds> solveByRows(const DuelChain& chain, const Duel& duel,
                                    const Precision& precision, const Progress& progress);

} // namespace grownups
