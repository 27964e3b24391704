#pragma once

#include "core/fights/duel_chain.h"

namespace grownups {

/// A chain's rows, each after all that lead to it. Nothing if they run in a loop, or if the chance
/// that the duel lasts to the limit of turns may reach the tolerance.
std::optional<std::vector<int>> orderOfRows(const DuelChain& chain, const Duel& duel,
                                            double tolerance, const Progress& progress);

} // namespace grownups
