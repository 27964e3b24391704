#pragma once

#include "core/forecast/comparison.h"
#include "core/forecast/peaceful_targets.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

class ForecastTables
{
    Q_DECLARE_TR_FUNCTIONS(ForecastTables)

public:
    /// "Now" for the current plan, then A, B…
    static QString tag(std::size_t place);
    /// "Idefix (L2, 9 HP)", with its game if that is not `usual`.
    static QString who(const ComparedPlan& compared, GameId usual);
    /// A row for each plan, with its differences from the first.
    static Table plans(std::span<const ComparedPlan> plans);
    static Table fights(std::span<const PeacefulTarget> fights, const Game& game);
};

} // namespace grownups::text
