#include "app/caret_rest.h"

#include <QApplication>

namespace grownups {

CaretRest::CaretRest(std::chrono::milliseconds after) : m_flashTime(QApplication::cursorFlashTime())
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout([] { QApplication::setCursorFlashTime(0); });
    m_timer.start(after);
    QCoreApplication::instance()->installEventFilter(this);
}

CaretRest::~CaretRest()
{
    QApplication::setCursorFlashTime(m_flashTime);
}

bool CaretRest::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress || type == QEvent::MouseButtonPress || type == QEvent::FocusIn) {
        QApplication::setCursorFlashTime(m_flashTime);
        m_timer.start();
    }
    return false;
}

} // namespace grownups
