#pragma once

#include <QWidget>

namespace grownups::test {

/// A run of text as a widget really painted it, in the widget's own coordinates.
struct PaintedWords {
    QString words;
    QRectF ink;
    QRectF clip; ///< Empty if it was not clipped.
};

/// Without those of its children.
std::vector<PaintedWords> paintedBy(QWidget& widget);
QStringList wordsPaintedBy(QWidget& widget);

/// A line for each label in a window that is cut off, ends in an ellipsis or overlaps another.
QStringList faultyLabelsIn(QWidget& window);

/// The controls that the keyboard reaches, and a screen reader could not name.
QStringList unnamedIn(const QWidget& window);

} // namespace grownups::test
