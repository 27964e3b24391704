#include "views/widgets/widget_painting.h"

#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

namespace grownups {

namespace {

constexpr const char* leftOutProperty = "leftOutOfPictures";

/// Unlike its visible region, this includes what its own children cover.
QRect unclippedPartOf(const QWidget& widget)
{
    QRect part = widget.rect();
    for (const QWidget* above = widget.parentWidget(); above != nullptr;
         above = above->parentWidget()) {
        part &= QRect(widget.mapFrom(above, QPoint()), above->size());
    }
    return part;
}

bool isControl(const QWidget* widget)
{
    return qobject_cast<const QPushButton*>(widget) != nullptr
           || qobject_cast<const QToolButton*>(widget) != nullptr
           || qobject_cast<const QScrollBar*>(widget) != nullptr
           || widget->property(leftOutProperty).toBool();
}

} // namespace

QWidget* leaveOutOfPictures(QWidget* control)
{
    control->setProperty(leftOutProperty, true);
    return control;
}

void paintWidget(QPainter& painter, QWidget& widget)
{
    if (auto* special = dynamic_cast<PaintsForExport*>(&widget)) {
        special->paintForExport(painter);
        return;
    }
    const QRect seen = unclippedPartOf(widget);
    widget.render(&painter, seen.topLeft(), seen, {});
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isVisible() && !child->isWindow() && !isControl(child)
            && !unclippedPartOf(*child).isEmpty()) {
            painter.save();
            painter.translate(child->pos());
            paintWidget(painter, *child);
            painter.restore();
        }
    }
}

} // namespace grownups
