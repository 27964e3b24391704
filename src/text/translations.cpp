#include "text/translations.h"

#include <QCoreApplication>
#include <QTranslator>

namespace grownups::text {

void installTranslations()
{
    auto* english = new QTranslator(QCoreApplication::instance());
    if (english->load(QStringLiteral(":/i18n/grownups_en.qm"))) {
        QCoreApplication::installTranslator(english);
    }
}

} // namespace grownups::text
