#pragma once

#include "core/growth/what_if.h"

#include <QCoreApplication>

namespace grownups::text {

/// Words for the user's what-ifs, and for what they did.
class WhatIfText
{
    Q_DECLARE_TR_FUNCTIONS(WhatIfText)

public:
    struct Changes {
        QStringList first; ///< "large dog: base level 6 → 8"
        int count = 0;     ///< Of all, which after an import can be thousands.
    };

    /// Those of the species `foremost` come first.
    static Changes changes(const GameOverview& overview, const Game& unedited, SpeciesId foremost);
    /// "Cap 9 → 12.", "Kills to a large dog 17.8 → 26.5."
    static QStringList effects(const WhatIfEffects& effects, const GameOverview& overview);
};

} // namespace grownups::text
