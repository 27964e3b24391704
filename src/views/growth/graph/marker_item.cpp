#include "views/growth/graph/marker_item.h"

#include "views/theme/motion.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

namespace grownups {

namespace {
constexpr double dotRadius = 6;
}

MarkerItem::MarkerItem()
{
    setZValue(1);

    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    QObject::connect(&m_glide, &QVariantAnimation::valueChanged, &m_glide,
                     [this](const QVariant& dot) {
                         if (m_glide.state() == QAbstractAnimation::Running) {
                             moveDot(dot.toPointF());
                         }
                     });
}

void MarkerItem::place(const QRectF& card, double progress, bool dead, bool glide)
{
    const QRectF track(card.left() + dotRadius, card.bottom() + 2.5, card.width() - 2 * dotRadius,
                       4);
    const QPointF destination(track.left() + progress * track.width(), track.center().y());
    if (track == m_track && destination == m_destination && dead == m_dead) {
        return;
    }
    prepareGeometryChange();
    m_track = track;
    m_destination = destination;
    m_dead = dead;
    m_glide.stop();
    if (const int duration = glide ? pacedMs(300) : 0; duration > 0) {
        m_glide.setDuration(duration);
        m_glide.setKeyValues({{0, m_dot}, {1, destination}});
        m_glide.start();
    } else {
        moveDot(destination);
    }
}

void MarkerItem::moveDot(const QPointF& dot)
{
    prepareGeometryChange();
    m_dot = dot;
}

QRectF MarkerItem::boundingRect() const
{
    constexpr double reach = dotRadius + 1;
    return m_track | QRectF(m_dot - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
}

void MarkerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                       QWidget* /*widget*/)
{
    const Theme theme = Theme::current();
    QRectF done = m_track;
    done.setRight(std::clamp(m_dot.x(), m_track.left(), m_track.right()));
    paintBox(*painter, m_track, 2, blend(theme.window, theme.accent, 0.3));
    paintBox(*painter, done, 2, theme.accent);
    painter->setPen(QPen(theme.card, 1.5));
    painter->setBrush(m_dead ? theme.danger : theme.marker);
    painter->drawEllipse(m_dot, dotRadius, dotRadius);
    if (m_dead) {
        painter->drawLine(m_dot + QPointF(-2, -2), m_dot + QPointF(2, 2));
        painter->drawLine(m_dot + QPointF(-2, 2), m_dot + QPointF(2, -2));
    }
}

} // namespace grownups
