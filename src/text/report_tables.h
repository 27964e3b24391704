#pragma once

#include "core/families.h"
#include "core/species_field.h"
#include "core/world.h"
#include "text/table.h"

#include <QCoreApplication>

namespace grownups::text {

class ReportTables
{
    Q_DECLARE_TR_FUNCTIONS(ReportTables)

public:
    /// The limits of a typical monster of each species.
    static Table caps(const World& world);
    static Table chains(std::span<const GrowthEdge> edges, const World& world);
    /// A row for each growth pair of the game.
    static Table chains(const World& world);
    static Table species(const World& world);

    /// A field in the words of the data files; null where it is not set.
    static QJsonValue cell(const Species& species, SpeciesField field, const World& world);
};

} // namespace grownups::text
