#pragma once

#include <QCoreApplication>

namespace grownups::text {

/// Numbers that are not whole, as people read them.
class Figures
{
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    static QString decimal(double value, int places = 1);
    /// With a sign, and "0" for no difference.
    static QString difference(double value, int places = 1);
    /// "12.5%". It never rounds to 0% or 100% what is not impossible or certain.
    static QString percent(double odds);
    static QString wholePercent(int percent);
    /// A fraction such as "1/3" where the odds are a simple one, and otherwise a percentage.
    static QString odds(double odds);
    /// With the separators of thousands.
    static QString count(qint64 value);
};

} // namespace grownups::text
