#pragma once

#include "core/growth/caveats.h"

#include <QCoreApplication>

namespace grownups::text {

/// Sentences for the steps of the growth rule.
class ReasonText
{
    Q_DECLARE_TR_FUNCTIONS(ReasonText)

public:
    static QString sentence(const Reason& reason, const Game& game);
    static QStringList sentences(const Reasons& reasons, const Game& game);

    /// "8 × 4 = 32"
    static QString derivation(const Threshold& threshold);
    /// "9, one and a half times its base level of 6"
    static QString derivation(const LevelLimit& limit);

    /// What the game would do instead.
    static QString note(Caveat caveat);

private:
    static QString plainDerivation(const LevelLimit& limit);
};

} // namespace grownups::text
