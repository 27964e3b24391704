#pragma once

#include "core/games/game.h"
#include "text/species/findings.h"

namespace grownups::io {

/// Text in a cell that may be a slip of the pen, with the place of its finding in a list.
struct PossibleSlip {
    std::size_t finding = 0;
    SpeciesField field{};
    QString typed;
};

/// Gives the first of these findings a suggestion, where a species or a known word is close.
void suggestSpellings(std::vector<text::Finding>& findings, const std::vector<PossibleSlip>& slips,
                      const Game& game);

} // namespace grownups::io
