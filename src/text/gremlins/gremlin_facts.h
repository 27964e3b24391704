#pragma once

#include "core/gremlins/gremlin_setup.h"
#include "core/progress.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

/// What there is to know about gremlins, in short rows.
class GremlinFacts
{
    Q_DECLARE_TR_FUNCTIONS(GremlinFacts)

public:
    /// "Base level 5 · small · speed 12"
    static QString summary(const GremlinSetup& setup);
    /// A topic and a fact in each row.
    static Table of(const GremlinSetup& setup);
    /// A row for each rule, and a column for each game.
    static Table inEachGame(const GameCatalog& catalog, const Progress& progress = neverStop);

private:
    static QString corpse(const GremlinSetup& setup);
    static QString light(const GremlinRules& rules);
    static QString theft(const GremlinRules& rules);
    static void addRowsOfTheGame(Table& table, const GremlinRules& rules);
};

} // namespace grownups::text
