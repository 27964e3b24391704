#pragma once

#include "core/games/game_catalog.h"

#include <QString>

namespace grownups::io {

/// Reads a folder that has a folder for each game, with its rules.json and, where it has them, its
/// species.tsv and renames.tsv. A flaw throws InputError; one in the species, when they are first
/// used.
GameCatalog loadCatalog(const QString& folder);

/// The games that are compiled in.
const GameCatalog& builtInGames();

} // namespace grownups::io
