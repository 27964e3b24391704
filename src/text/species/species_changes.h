#pragma once

#include "core/growth/game_overview.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

/// How the species of two versions of a game differ. Species are matched by name.
struct SpeciesChanges {
    Q_DECLARE_TR_FUNCTIONS(SpeciesChanges)

public:
    static SpeciesChanges between(const Game& before, const Game& after);
    /// With the caps that move too, even those of species that are themselves unchanged.
    static SpeciesChanges between(const GameOverview& before, const GameOverview& after);

    /// "Species: 3 added, 1 changed, 0 removed."
    QString summary() const;

    Table table; ///< The columns "species" and "change".
    int added = 0;
    int changed = 0;
    int removed = 0;
};

} // namespace grownups::text
