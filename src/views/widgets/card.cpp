#include "views/widgets/card.h"

#include "views/theme/painting.h"
#include "views/theme/theme.h"

namespace grownups {

void Card::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::current();
    QPainter painter(this);
    paintBox(painter, rect(), 8, theme.card, theme.border);
}

} // namespace grownups
