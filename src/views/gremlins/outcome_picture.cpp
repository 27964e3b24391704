#include "views/gremlins/outcome_picture.h"

#include "text/gremlins/gremlin_text.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

namespace grownups {

namespace {

// The gremlin, the arrow, the gremlin again and its clone each have a column.
constexpr double pictureColumns = 4;

} // namespace

OutcomePicture::OutcomePicture(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void OutcomePicture::display(Glyph glyph, Health before,
                             const std::optional<EncounterOutcome>& outcome)
{
    m_glyph = glyph;
    m_before = before;
    m_outcome = outcome;
    update();
}

QSize OutcomePicture::minimumSizeHint() const
{
    return QSize(18, 8) * fontMetrics().height();
}

void OutcomePicture::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintGremlin(painter, tileAt(0), m_before);

    const QColor colour = m_outcome ? theme.marker : theme.muted;
    const QRectF middle = tileAt(1);
    const QLineF arrow(middle.left(), middle.center().y(), middle.right(), middle.center().y());
    painter.setPen(QPen(colour, 2));
    painter.drawLine(arrow.p1(), arrow.p2() - QPointF(4, 0));
    paintArrowHead(painter, arrow, middle.width() / 5, colour);

    if (!m_outcome) {
        paintBox(painter, tileAt(2), middle.width() / 5, theme.window, theme.border);
        paintText(painter, tileAt(2), QStringLiteral("?"), scaled(font(), 1.8, QFont::Bold),
                  theme.muted, Qt::AlignHCenter);
        return;
    }
    paintGremlin(painter, tileAt(2), m_outcome->health);
    if (m_outcome->kind == EncounterOutcome::Kind::Divides) {
        paintGremlin(painter, tileAt(3), m_outcome->clone);
    }
}

QRectF OutcomePicture::tileAt(double column) const
{
    const double line = fontMetrics().height();
    const double step = std::min(9 * line, width() / pictureColumns);
    const double centre = width() / 2.0 + (column - (pictureColumns - 1) / 2) * step;
    const double side = std::min(5 * line, 0.7 * step);
    return {centre - side / 2, 5.8 * line - side, side, side};
}

void OutcomePicture::paintGremlin(QPainter& painter, const QRectF& tile, Health health) const
{
    const Theme theme = Theme::current();
    const double line = fontMetrics().height();
    painter.setOpacity(health.hp > 0 ? 1 : 0.25);
    paintGlyph(painter, tile, m_glyph);
    painter.setOpacity(1);

    // Its bar is as long as its share of the first one's full HP.
    const auto barFor = [&](int hp) {
        return QRectF(tile.left(), tile.bottom() + line / 3, tile.width() * hp / m_before.maxHp,
                      line / 3);
    };
    paintBox(painter, barFor(health.maxHp), 2, theme.border);
    if (health.hp > 0) {
        paintBox(painter, barFor(health.hp), 2, theme.marker);
    }
    paintText(painter,
              QRectF(tile.center().x() - 5 * line, tile.bottom() + 0.8 * line, 10 * line, line),
              text::GremlinText::health(health), smaller(font()), theme.text, Qt::AlignHCenter);
}

} // namespace grownups
