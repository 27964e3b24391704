#pragma once

#include "core/progress.h"
#include "core/tables/game_diff.h"
#include "text/tables/table.h"

#include <QCoreApplication>

#include <span>

namespace grownups::text {

/// Two games side by side: a row for each rule, cap, growth pair, species and stat that differs.
class DiffTable
{
    Q_DECLARE_TR_FUNCTIONS(DiffTable)

public:
    /// A game under the user's edits, and the same game without them.
    struct Side {
        const Game& game;
        const Game& unedited;
    };

    /// If a side is edited, one more column says which rows are due to that.
    static Table of(const Side& first, const Side& second, std::span<const Rename> renames,
                    const Progress& progress = neverStop);

private:
    static Table differences(const Game& first, const Game& second, std::span<const Rename> renames,
                             const Progress& progress);
};

} // namespace grownups::text
