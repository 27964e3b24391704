#pragma once

#include "cli/command.h"
#include "cli/health_options.h"
#include "core/growth/monster.h"
#include "core/scenario/timeline.h"
#include "core/species/names.h"

#include <QJsonObject>

namespace grownups::cli {

/// The options that describe one monster, shared by the commands that take one.
class MonsterOptions
{
public:
    MonsterOptions();

    QList<QCommandLineOption> all() const;
    /// What is left out is typical.
    Monster monster(const Request& request) const;
    /// Whether they give a level and a maximum HP, so that nothing typical is assumed.
    bool givesFigures(const Request& request) const;
    bool givesSex(const Request& request) const;
    /// Throws InputError for half of those figures, or for any of them with `alternative`.
    void requireWholeFigures(const Request& request, const QCommandLineOption& alternative) const;
    /// Says if the status line is that of other games, or does not fit the species.
    static QStringList notesOnStatus(const Request& request);
    /// The request's game, with its genocides.
    Game game(const Request& request) const;

private:
    Monster givenMonster(const Request& request) const;
    QCommandLineOption m_level;
    HealthOptions m_health;
    QCommandLineOption m_sex;
    QCommandLineOption m_homePlane;
    QCommandLineOption m_genocided;
    QCommandLineOption m_status;
};

/// The species that the request names.
NamedSpecies requestedSpecies(const Request& request);

/// A victim given as a level or as a species.
ResolvedEvent requestedKill(const QString& flag, const QString& victim, const Game& game);

/// The dead have null for their sex, level and HP.
QJsonObject toJson(const Monster& monster, const Game& game);

/// "Little dog, male, level 2, 8/8 HP (NetHack 5.0.0)"
QString describe(const Monster& monster, const Game& game);

} // namespace grownups::cli
