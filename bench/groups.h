#pragma once

#include "core/games/game_catalog.h"

namespace grownups::bench {

void benchGrowth(const GameCatalog& catalog);
void benchPets(const GameCatalog& catalog);
void benchGames(const GameCatalog& catalog);
void benchSliders(const GameCatalog& catalog);
void benchForecast(const GameCatalog& catalog);
void benchFights(const GameCatalog& catalog);
void benchTables(const GameCatalog& catalog);
void benchGremlins(const GameCatalog& catalog);
void benchFiles(const GameCatalog& catalog);
void benchSource(const GameCatalog& catalog);
void benchPages(const GameCatalog& catalog);
void benchLessons(const GameCatalog& catalog);
void benchCancelling(const GameCatalog& catalog);
void benchProcesses(const GameCatalog& catalog);
void benchEndurance(const GameCatalog& catalog);

} // namespace grownups::bench
