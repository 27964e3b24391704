#pragma once

#include "core/tables/wiki_points.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

/// Where Grownups, following the games, differs from NetHackWiki.
class WikiText
{
    Q_DECLARE_TR_FUNCTIONS(WikiText)

public:
    struct Entry {
        QString wiki;
        QString game;
    };

    static Entry entry(WikiPoint point);
    /// A row for each point.
    static Table table();
    /// One line for a species' card; empty if no point applies.
    static QString hint(SpeciesId id, const GameOverview& overview);
};

} // namespace grownups::text
