#include "views/widgets/wheel_guard.h"

#include <QEvent>

namespace grownups {

namespace {

class WheelGuard final : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const bool passesBy =
            event->type() == QEvent::Wheel && !qobject_cast<QWidget*>(watched)->hasFocus();
        if (passesBy) {
            event->ignore();
        }
        return passesBy;
    }
};

} // namespace

void guardAgainstWheel(QWidget* control)
{
    if (control->focusPolicy() == Qt::WheelFocus) {
        control->setFocusPolicy(Qt::StrongFocus);
    }
    control->installEventFilter(new WheelGuard(control));
}

} // namespace grownups
