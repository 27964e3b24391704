#pragma once

#include <QWidget>

namespace grownups {

/// For a widget whose own painting would not stay vector, or would be cut off in SVG.
class PaintsForExport
{
public:
    virtual ~PaintsForExport() = default;
    virtual void paintForExport(QPainter& painter) = 0;
};

/// Marks a control that means nothing on paper, and returns it. Buttons and scroll bars need no
/// mark.
QWidget* leaveOutOfPictures(QWidget* control);

/// Paints a widget as it stands, less its controls.
void paintWidget(QPainter& painter, QWidget& widget);

} // namespace grownups
