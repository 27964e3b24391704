#include "views/forecast/ghost.h"

#include "text/fill.h"
#include "views/theme/theme.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace grownups {

Distribution Ghost::of(const Distribution& unedited, const Distribution& edited)
{
    constexpr double rounding = 1e-12;
    if (unedited == edited) {
        return {};
    }
    const Range values =
        unedited.range().including(edited.range().min).including(edited.range().max);
    for (int value = values.min; value <= values.max; ++value) {
        if (std::abs(unedited.oddsOf(value) - edited.oddsOf(value)) > rounding) {
            return unedited;
        }
    }
    return {};
}

Plot::Line Ghost::line(QList<QPointF> points)
{
    return {tr("without the what-if"), std::move(points), Theme::current().whatIf, 1.8,
            Qt::DashLine};
}

text::Table::Column Ghost::column()
{
    return {.key = u"unedited"_s, .title = tr("Without the what-if")};
}

QString Ghost::note(const QString& figure)
{
    return u'\n' + text::fill(tr("Without the what-if: %1"), figure);
}

} // namespace grownups
