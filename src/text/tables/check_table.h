#pragma once

#include "core/games/game.h"
#include "core/progress.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

/// What the check finds: first what the user's edits bring in, then the game's own.
struct CheckTable {
    Q_DECLARE_TR_FUNCTIONS(CheckTable)

public:
    static CheckTable of(const Game& game, const Game& original, const Progress& progress);

    /// Only the rows that the user's edits bring in.
    Table ofEdits() const;

    Table table;
    int fromEdits = 0;
    int fromGame = 0;
};

} // namespace grownups::text
