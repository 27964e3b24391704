#pragma once

#include "core/fights/duel_odds.h"

namespace grownups {

/// The fast path for a duel's odds. What is left below the tolerance is dropped, so they add up to
/// a little less than 1. Throws OverBudget.
DuelOdds solveChain(const DuelChain& chain, const Duel& duel, const Precision& precision,
                    const Progress& progress);

} // namespace grownups
