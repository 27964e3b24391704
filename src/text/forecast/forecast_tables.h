#pragma once

#include "core/fights/peaceful_targets.h"
#include "core/forecast/chain_window.h"
#include "core/forecast/comparison.h"
#include "text/tables/table.h"

#include <QCoreApplication>

#include <span>

namespace grownups::text {

class ForecastTables
{
    Q_DECLARE_TR_FUNCTIONS(ForecastTables)

public:
    /// Which plan needs the fewest kills, and by how much. Empty unless two or more surely finish.
    static QString quickest(std::span<const ComparedPlan> plans);
    /// "Current" for the plan being written, then A, B…
    static QString tag(std::size_t place);
    /// "Idefix (level 2, 9 HP)", with its game if that is not `usual`.
    static QString who(const ComparedPlan& compared, GameId usual);
    /// A row for each plan, with its differences from the first.
    static Table plans(std::span<const ComparedPlan> plans);
    /// The same with one figure to a cell.
    static Table planFigures(std::span<const ComparedPlan> plans);

    /// A row for each move of the chain.
    static Table moves(const ChainWindow& window);

private:
    /// "large dog: Base level 8". Empty for a plan without what-ifs.
    static QString whatIfs(const ComparedPlan& compared);
    static QString victims(const ComparedPlan& compared);
    /// What a pinned plan has kept that its steps depend on, where `usual` has since changed.
    static QStringList ownSettings(const ComparedPlan& compared, const PlanSetting& usual);
};

} // namespace grownups::text
