#pragma once

#include "core/species/bestiary.h"

#include <QString>

namespace grownups::io {

/// Reads a game's species.tsv. Throws InputError, which names the line.
Bestiary readSpeciesTable(const QString& path);

} // namespace grownups::io
