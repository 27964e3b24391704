#pragma once

#include "core/gremlins/clearing.h"
#include "core/gremlins/farm.h"
#include "core/gremlins/legion.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

/// Sentences and tables for what can be done with a colony: farm it, clear it or polymorph it.
class FarmText
{
    Q_DECLARE_TR_FUNCTIONS(FarmText)

public:
    /// "The farm lasts"
    static QString answer(const FarmOutlook& outlook);
    static QString detail(const FarmOutlook& outlook);
    /// A row for every few turns, for one of a farm's figures.
    static Table table(const FarmOutlook& outlook, int FarmCount::*own,
                       Bands FarmOutlook::Point::*others);

    static QString answer(const QString& pet, const Clearing& clearing, int gremlins);
    /// A row for each pet. The first is the user's.
    static Table table(std::span<const Clearing> clearings, const Game& game);

    static QString answer(const Legion& legion, bool hasKeepers);
    static Table table(const Legion& legion, const Game& game);
};

} // namespace grownups::text
