#pragma once

#include "core/games/game_edits.h"
#include "io/archive.h"

namespace grownups::io {

/// The fields of one game's edits. It also tells the archive the names of that game's species.
void describeEdits(Archive& archive, GameId game, GameEdits& edits, const GameEdits& earlier);

} // namespace grownups::io
