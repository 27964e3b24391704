#pragma once

#include "core/games/game_catalog.h"

#include <QString>

namespace grownups::io {

/// Reads a folder that has a folder for each game, with its rules.json and species.tsv and, where
/// it has them, its renames.tsv and notes.tsv. A flaw throws InputError; one in the species or the
/// notes, when they are first used.
GameCatalog loadCatalog(const QString& folder);

/// The games that are compiled in.
const GameCatalog& builtInGames();

} // namespace grownups::io
