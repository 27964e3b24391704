#pragma once

#include "core/growth/game_overview.h"

#include <QCoreApplication>

namespace grownups::text {

/// The summary of a species that appears wherever the pointer rests on one.
class SpeciesCard
{
    Q_DECLARE_TR_FUNCTIONS(SpeciesCard)

public:
    static QString toolTip(SpeciesId id, const GameOverview& overview);
};

} // namespace grownups::text
