#include "views/theme/motion.h"

#include "text/fill.h"

#include <QSettings>

namespace grownups {

Motion motion()
{
    return fromWord<Motion>(QSettings().value(QStringLiteral("motion")).toString().toStdString())
        .value_or(Motion::Normal);
}

void setMotion(Motion motion)
{
    QSettings().setValue(QStringLiteral("motion"), text::keyOf(motion));
}

int pacedMs(int normalMs)
{
    return std::array{0, normalMs * 5 / 2, normalMs, normalMs / 2}.at(indexOf(motion()));
}

} // namespace grownups
