#include "views/widgets/die_face.h"

#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <array>
#include <span>

namespace grownups {

void paintDie(QPainter& painter, const QRectF& square, int face, int sides, const QColor& colour)
{
    constexpr int mostPips = 6;
    const double size = square.width();
    paintBox(painter, square, size / 5, Theme::current().card, colour, std::max(1.0, size / 24));
    if (face < 1 || std::max(face, sides) > mostPips) {
        const QString number = face < 1 ? QStringLiteral("?") : QString::number(face);
        QFont font = scaled(painter.font(), 1, QFont::Bold);
        font.setPixelSize(std::max(1, qRound(size * (0.8 - 0.14 * double(number.size())))));
        paintText(painter, square.adjusted(-size, 0, size, 0), number, font, colour,
                  Qt::AlignHCenter);
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const auto paintPip = [&](const QPointF& place) {
        painter.drawEllipse(square.center() + place * size / 4, size / 11, size / 11);
    };
    if (face % 2 == 1) {
        paintPip({});
    }
    // The other pips come in opposite pairs.
    constexpr std::array pairs{QPointF(1, 1), QPointF(1, -1), QPointF(1, 0)};
    for (const QPointF& place : std::span(pairs).first(static_cast<std::size_t>(face / 2))) {
        paintPip(place);
        paintPip(-place);
    }
    painter.restore();
}

} // namespace grownups
