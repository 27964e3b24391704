#pragma once

#include "core/progress.h"
#include "core/tables/game_diff.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

/// Two games side by side: a row for each rule, growth pair, species and stat that differs.
class DiffTable
{
    Q_DECLARE_TR_FUNCTIONS(DiffTable)

public:
    static Table of(const Game& first, const Game& second, std::span<const Rename> renames,
                    const Progress& progress = neverStop);
};

} // namespace grownups::text
