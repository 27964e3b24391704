#pragma once

#include "cli/command.h"
#include "core/gremlins/division.h"

namespace grownups::cli {

/// --hp and --max-hp.
struct HealthOptions {
    QCommandLineOption hp{QStringLiteral("hp"),
                          Cli::tr("Its current HP, 1 to 9999. Default: the maximum."),
                          QStringLiteral("N")};
    QCommandLineOption maxHp{QStringLiteral("max-hp"),
                             Cli::tr("Its maximum HP, 1 to 9999. Default: a typical one's."),
                             QStringLiteral("N")};

    /// The usual figures stand in for what is left out, and --hp alone raises the maximum if it
    /// must.
    Health read(const Request& request, int usualMaxHp, std::optional<int> usualHp = {}) const;
};

} // namespace grownups::cli
