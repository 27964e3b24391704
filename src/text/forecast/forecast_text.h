#pragma once

#include "core/forecast/peaceful_targets.h"
#include "core/forecast/plan.h"

#include <QCoreApplication>

namespace grownups::text {

/// Sentences for forecasts.
class ForecastText
{
    Q_DECLARE_TR_FUNCTIONS(ForecastText)

public:
    /// "a dog", "level 6", "its cap of level 9"
    static QString goal(const KillsToGoal& forecast, const Game& game);
    /// "A dog after about 9 kills; 9 times in 10 within 10", or why never.
    static QString answer(const KillsToGoal& forecast, const Prey& prey, const Game& game);
    /// The extremes and the mean, and what is being counted.
    static QString detail(const KillsToGoal& forecast);
    /// What the variants' floors leave out; empty for NetHack.
    static QString floorCaveat(const GameInfo& game);

    /// For a depth that is chosen apart from the page's own floor.
    static QString floorNote(int heroLevel, const GameInfo& game);

    static QString label(StepKind kind);
    /// "10 kills at depth 3, 2 wraith corpses, kills to the cap"
    static QString plan(const Plan& plan);
    static QString fight(const PeacefulTarget& fight, const Game& game);

private:
    static QString whyNever(const KillsToGoal& forecast, const Prey& prey, const Game& game);
    static QString step(const PlanStep& step);
};

} // namespace grownups::text
