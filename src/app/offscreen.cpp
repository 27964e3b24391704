#include "app/offscreen.h"

#include <QString>

namespace grownups {

void useNoDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith(u"This plugin does not support")
                && !message.contains(u"XDG_RUNTIME_DIR")) {
                std::fputs(qPrintable(qFormatLogMessage(type, context, message) + u'\n'), stderr);
            }
        });
}

} // namespace grownups
