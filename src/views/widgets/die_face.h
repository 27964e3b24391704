#pragma once

#include <QPainter>

namespace grownups {

/// One face of a die: with pips if the die has at most six sides, and otherwise with its number.
/// A face of 0 is one that has not been rolled yet.
void paintDie(QPainter& painter, const QRectF& square, int face, int sides, const QColor& colour);

/// A square of this size around a point.
inline QRectF squareAt(const QPointF& centre, double size)
{
    return {centre.x() - size / 2, centre.y() - size / 2, size, size};
}

} // namespace grownups
