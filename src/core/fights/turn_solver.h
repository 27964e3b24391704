#pragma once

#include "core/fights/duel_odds.h"

namespace grownups {

/// Carries a duel's odds forward turn by turn, which works for any chain. What is left below the
/// tolerance is dropped, so they add up to a little less than 1. Throws OverBudget.
DuelOdds solveByTurns(const DuelChain& chain, const Duel& duel, const Precision& precision,
                      const Progress& progress);

} // namespace grownups
