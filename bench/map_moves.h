#pragma once

#include "stage.h"

namespace grownups::bench {

/// Times each mouse move of a drag of this species' tile, a level at a time and to and fro.
void reportTileDrag(const QString& what, Stage& stage, SpeciesId species, double goal);
/// Times each turn of the wheel, down through the map and up again.
void reportMapScrolling(const QString& what, Stage& stage);

} // namespace grownups::bench
