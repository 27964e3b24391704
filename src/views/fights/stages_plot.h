#pragma once

#include "document/fights/fight_values.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

class ChartCard;

/// The chart of one duel's chances against the pet's level, through its forms.
class StagesPlot
{
    Q_DECLARE_TR_FUNCTIONS(StagesPlot)

public:
    static ChartCard* chart(Document& document);

private:
    /// `now` is null while it is being worked out.
    static Plot of(const std::vector<StageOdds>& stages, const FightValues::SolvedDuel* now,
                   const std::shared_ptr<const GameOverview>& overview);
};

} // namespace grownups
