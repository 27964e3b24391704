#pragma once

#include "core/growth/birth_odds.h"

#include <QCoreApplication>

namespace grownups::text {

/// Words for a newborn's level and HP.
class BirthText
{
    Q_DECLARE_TR_FUNCTIONS(BirthText)

public:
    /// "3 to 24 (mean 13.5)", or "3" where there is no choice.
    static QString spread(const Spread& spread);
    static QString levelReason(const Species& species, const Birthplace& place,
                               const BirthOdds& odds, const RuleSet& rules);
    static QString hpReason(const BirthOdds& odds);
    /// Why a base level above 49 gives a much lower level.
    static QString greatBase(int baseLevel, const GreatBase& great);
};

} // namespace grownups::text
