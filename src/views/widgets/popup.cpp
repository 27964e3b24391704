#include "views/widgets/popup.h"

#include "views/widgets/label_styles.h"

#include <QBoxLayout>
#include <QScreen>

namespace grownups {

Popup::Popup(QWidget* anchor) : QFrame(anchor, Qt::Popup)
{
    setAttribute(Qt::WA_DeleteOnClose);
    // Otherwise a click on the anchor would close it and open it again.
    setAttribute(Qt::WA_NoMouseReplay);
    setFrameShape(QFrame::StyledPanel);
    fillLikeCard(this);
    (new QVBoxLayout(this))->setContentsMargins(8, 8, 8, 8);
}

void Popup::add(QWidget* widget)
{
    layout()->addWidget(widget);
}

void Popup::open(QSize size)
{
    const QRect anchor(parentWidget()->mapToGlobal(QPoint()), parentWidget()->size());
    const QRect room = parentWidget()->screen()->availableGeometry();
    QRect place(anchor.bottomLeft() + QPoint(0, 2),
                size.isValid() ? size : QSize(21, 24) * fontMetrics().height());
    if (place.bottom() > room.bottom()) {
        place.moveBottom(anchor.top() - 2);
    }
    const int windowRight = parentWidget()->window()->geometry().right();
    if (place.right() > std::min(room.right(), windowRight)) {
        place.moveRight(std::min(room.right(), anchor.right()));
    }
    place.moveTop(std::max(place.top(), room.top()));
    setGeometry(place);
    show();
}

} // namespace grownups
