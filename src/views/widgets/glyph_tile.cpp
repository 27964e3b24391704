#include "views/widgets/glyph_tile.h"

#include "views/theme/painting.h"

namespace grownups {

GlyphTile::GlyphTile(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void GlyphTile::setGlyph(Glyph glyph)
{
    if (std::exchange(m_glyph, glyph) != glyph) {
        update();
    }
}

QSize GlyphTile::sizeHint() const
{
    return QSize(3, 3) * fontMetrics().height();
}

void GlyphTile::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintGlyph(painter, rect(), m_glyph);
}

} // namespace grownups
