#pragma once

#include "core/fights/kit.h"
#include "core/species/bestiary.h"

#include <QString>

namespace grownups::io {

/// Reads a game's gear.tsv. Throws InputError.
KitsBySpecies readGearTable(const QString& path, const Bestiary& bestiary);

/// Reads a sum such as 1d8+2d6-1, which may be empty. Throws InputError, with `source` before the
/// message.
DiceSum readDiceSum(const QString& source, const QString& sum);

} // namespace grownups::io
