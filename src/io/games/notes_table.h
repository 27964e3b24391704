#pragma once

#include "core/games/game_notes.h"

#include <QString>

namespace grownups::io {

/// Adds the rows of a game's notes.tsv. Throws InputError.
void readNotesTable(const QString& path, GameNotes& notes);

} // namespace grownups::io
