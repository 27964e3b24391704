#include "text/figures.h"

#include "text/fill.h"
#include "text/translations.h"

#include <QLocale>

#include <cmath>
#include <map>

namespace grownups::text {

namespace {

constexpr double rounding = 1e-12;

/// Not the default locale, which is unsafe to read on a worker while the language changes.
QLocale locale()
{
    thread_local std::map<Language, QLocale> known;
    const Language language = currentLanguage();
    if (!known.contains(language)) {
        known.emplace(language, QLocale(keyOf(language)));
    }
    return known.at(language);
}

} // namespace

QString Figures::decimal(double value, int places)
{
    return locale().toString(value, 'f', places);
}

QString Figures::difference(double value, int places)
{
    const QString size = decimal(std::abs(value), places);
    if (size == decimal(0, places)) {
        return QStringLiteral("0");
    }
    return (value < 0 ? u'−' : u'+') + size;
}

QString Figures::percent(double odds)
{
    if (odds <= 0 || odds >= 1 - rounding) {
        return wholePercent(odds <= 0 ? 0 : 100);
    }
    if (odds < 1e-4) {
        return tr("<%1%").arg(decimal(0.01, 2));
    }
    if (odds > 1 - 1e-4) {
        return tr(">%1%").arg(decimal(99.99, 2));
    }
    return tr("%1%").arg(decimal(odds * 100, std::min(odds, 1 - odds) < 0.01 ? 2 : 1));
}

QString Figures::wholePercent(int percent)
{
    return tr("%1%").arg(percent);
}

QString Figures::odds(double odds)
{
    constexpr int largestDenominator = 128;
    for (int bottom = 1; bottom <= largestDenominator && odds > 1e-3; ++bottom) {
        if (const int top = qRound(odds * bottom); std::abs(odds * bottom - top) < rounding) {
            return bottom == 1 ? QString::number(top)
                               : QStringLiteral("%1/%2").arg(top).arg(bottom);
        }
    }
    return percent(odds);
}

QString Figures::count(qint64 value)
{
    return locale().toString(value);
}

} // namespace grownups::text
