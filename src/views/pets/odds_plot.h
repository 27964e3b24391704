#pragma once

#include "core/pets/odds_by_level.h"
#include "core/scenario/results.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

/// The chance of each maximum HP, shaded by level, against what it was before the selected entry.
class OddsPlot
{
    Q_DECLARE_TR_FUNCTIONS(OddsPlot)

public:
    static Plot of(const Results& results);

    /// Neighbouring levels take turns in three shades.
    static QColor colourOf(int level, std::size_t levelsShown);
    /// What the pointer is told of one column.
    static QString wordsFor(int maxHp, std::span<const LevelOdds> levels, const Game& game);
};

} // namespace grownups
