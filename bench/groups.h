#pragma once

#include "core/games/catalog.h"

namespace grownups::bench {

void benchGrowth(const Catalog& catalog);
void benchForecast(const Catalog& catalog);
void benchTables(const Catalog& catalog);
void benchGremlins(const Catalog& catalog);
void benchFiles(const Catalog& catalog);
void benchProcesses(const Catalog& catalog);
void benchEndurance(const Catalog& catalog);

} // namespace grownups::bench
