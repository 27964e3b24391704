#include "views/widgets/card.h"

#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QPaintEvent>

namespace grownups {

void Card::paintEvent(QPaintEvent* event)
{
    constexpr int radius = 8;
    const Theme theme = Theme::current();
    QPainter painter(this);
    // Most repaints are for something on the card, and tracing its edge would cost more than that.
    if (rect().adjusted(radius / 2, radius / 2, -radius / 2, -radius / 2).contains(event->rect())) {
        painter.fillRect(event->rect(), theme.card);
    } else {
        paintBox(painter, rect(), radius, theme.card, theme.border);
    }
}

} // namespace grownups
