#pragma once

#include "models/species/glyph.h"

#include <QIcon>
#include <QPainter>

namespace grownups {

/// A rounded box whose outline stays inside `rect`. An invalid colour leaves that part out.
void paintBox(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
              const QColor& outline = {}, double width = 1);
void paintGlyph(QPainter& painter, const QRectF& rect, Glyph glyph);
/// What paintText needs for these words. It shares its layout, so ask this while painting.
double textWidth(const QString& words, const QFont& font);
/// One line, elided to fit.
void paintText(QPainter& painter, const QRectF& rect, const QString& words, const QFont& font,
               const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);
void paintChevron(QPainter& painter, const QPointF& centre, double size, Qt::ArrowType direction,
                  const QColor& colour);
/// Its tip is at the end of `direction`.
void paintArrowHead(QPainter& painter, const QLineF& direction, double size, const QColor& colour);

/// Fades a glyph and crosses it out, for a species that is wiped out.
void paintCrossedOut(QPainter& painter, const QRectF& tile);
/// The user's monster: a triangle that points down at `tip`, or up if `size` is negative.
void paintMonsterMarker(QPainter& painter, const QPointF& tip, double size, bool dead);
/// The first of these that fits on one line, or else the last, elided.
void paintFirstThatFits(QPainter& painter, const QRectF& rect, const QStringList& choices,
                        const QFont& font, const QColor& colour);
/// The sign of something that the user has edited or invented.
void paintEditedMark(QPainter& painter, const QPointF& centre);

/// The same mark, for a tab.
QIcon editedIcon();
QIcon glyphIcon(Glyph glyph);
/// One of the product's line icons, in the colour of text.
QIcon lineIcon(const QString& name);

} // namespace grownups
