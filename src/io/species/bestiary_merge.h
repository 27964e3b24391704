#pragma once

#include "io/species/bestiary_file.h"
#include "io/species/sheet.h"

namespace grownups::io {

/// Lays a sheet's rows, the first being its header, over a game's species and their edits so far.
BestiaryImport mergeRows(const std::vector<SheetRow>& rows, const Game& original,
                         const GameEdits& edits, const Progress& progress);

} // namespace grownups::io
