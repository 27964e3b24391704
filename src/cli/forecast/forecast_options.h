#pragma once

#include "cli/command.h"
#include "core/forecast/kills_to_goal.h"

#include <QJsonObject>

namespace grownups::cli {

/// The options that say whom a monster kills and what it is to reach.
struct ForecastOptions {
    ForecastOptions();

    QList<QCommandLineOption> all() const
    {
        return {victims, depth, heroLevel, pet, toLevel, toForm};
    }
    /// The listed victims, or else those of the place if a depth is given.
    Prey prey(const Request& request, const Game& game) const;
    Birthplace place(const Request& request) const;
    Goal goal(const Request& request, const PossibleStates& start, const Game& game) const;

    QCommandLineOption victims;
    QCommandLineOption depth;
    QCommandLineOption heroLevel;
    QCommandLineOption pet;
    QCommandLineOption toLevel;
    QCommandLineOption toForm;
};

QJsonObject targetJson(const KillsToGoal& forecast, const Game& game);
/// The answer with its victims and its spread.
QStringList targetLines(const KillsToGoal& forecast, const Prey& prey, const Game& game);

} // namespace grownups::cli
