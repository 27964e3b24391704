#pragma once

#include "core/fights/peaceful_targets.h"
#include "core/forecast/comparison.h"

#include <QCoreApplication>

namespace grownups::text {

/// Sentences for forecasts.
class ForecastText
{
    Q_DECLARE_TR_FUNCTIONS(ForecastText)

public:
    /// "a dog", "level 6", "its cap of level 9"
    static QString goal(const KillsToGoal& forecast, const Game& game);
    /// "A dog after about 9 more kills", or in as few words why never.
    static QString answer(const KillsToGoal& forecast, const Prey& prey, const Game& game);
    /// How far luck can move the answer. Empty if there is no number of kills.
    static QString detail(const KillsToGoal& forecast);
    /// What a surprising answer needs besides. Often empty.
    static QString remark(const KillsToGoal& forecast, const Prey& prey, const Game& game);
    /// The answer without the what-ifs, with its mean.
    static QString unedited(const KillsToGoal& forecast, const Prey& prey, const Game& game);
    /// Why a monster that has just reached its cap has less HP than the cap allows, if it has.
    static QString hpAtCap(const Monster& arrived, const Game& game);
    /// "Every victim is of level 2."
    static QString victims(const Victims& victims, const Birthplace& place, const Prey& prey,
                           const Game& game);
    /// That a pet passes over the victims that are too strong for it.
    static QString petOnlyNote();
    /// What the variants' floors leave out; empty for NetHack.
    static QString floorCaveat(const GameInfo& game);

    /// For a depth that is chosen apart from the scenario's own place.
    static QString floorNote(int heroLevel, const GameInfo& game);

    static QString label(StepKind kind);
    /// "10 kills at depth 3, 2 wraith corpses, kills to the cap"
    static QString plan(const PinnedPlan& plan, const Game& game);
    /// What the outcome of a plan leaves unsaid.
    static QStringList planNotes(const ComparedPlan& compared, int heroLevel);
    static QString fight(const PeacefulTarget& fight, const Game& game);

private:
    static QString whyNever(const KillsToGoal& forecast, const Prey& prey, const Game& game);
    static QString step(const PlanStep& step, const QString& target);
};

} // namespace grownups::text
