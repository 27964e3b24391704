#pragma once

#include "core/games/game_catalog.h"

// The games' data, which is compiled in. It is trusted to be regular; a flaw throws InputError.

namespace grownups::io {

/// Reads tab-separated species with the columns of SpeciesField, in their order.
Bestiary parseSpecies(std::string_view table);

Bestiary loadBestiary(GameId game);
std::vector<Rename> loadRenames();
GameCatalog loadCatalog();

} // namespace grownups::io
