#pragma once

#include "cli/command.h"
#include "core/growth/birth.h"

namespace grownups::cli {

/// --depth and --hero-level.
struct PlaceOptions {
    QCommandLineOption depth{QStringLiteral("depth"),
                             Cli::tr("The dungeon depth, 1 to 60. Default: 1."),
                             QStringLiteral("N")};
    QCommandLineOption heroLevel{QStringLiteral("hero-level"),
                                 Cli::tr("The hero's level, 1 to 30. Default: 1."),
                                 QStringLiteral("N")};

    QList<QCommandLineOption> all() const { return {depth, heroLevel}; }
    Birthplace read(const Request& request) const
    {
        return {request.number(depth, depthRange).value_or(1),
                request.number(heroLevel, heroLevelRange).value_or(1)};
    }
};

} // namespace grownups::cli
