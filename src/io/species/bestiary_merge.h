#pragma once

#include "io/species/bestiary_import.h"
#include "io/species/row_names.h"
#include "io/species/species_row.h"

namespace grownups::io {

/// Lays rows over a game's species and their edits so far. It finds the faults of rows and cells,
/// and leaves the warnings about the resulting species to the caller.
BestiaryImport mergeRows(const std::vector<SpeciesRow>& rows, const Game& original,
                         const GameEdits& edits, NameMatching matching, const Progress& progress);

} // namespace grownups::io
