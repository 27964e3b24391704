#include "views/growth/graph/marker_item.h"

#include "views/growth/graph/card_item.h"
#include "views/theme/motion.h"
#include "views/theme/painting.h"

#include <QStyleOptionGraphicsItem>

namespace grownups {

namespace {
constexpr double markerReach = 6;
}

MarkerItem::MarkerItem()
{
    setZValue(1);

    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    QObject::connect(&m_glide, &QVariantAnimation::valueChanged, &m_glide,
                     [this](const QVariant& place) {
                         if (m_glide.state() == QAbstractAnimation::Running) {
                             moveTo(place.toPointF());
                         }
                     });
}

void MarkerItem::place(const QRectF& card, double progress, bool dead, bool glide)
{
    const QRectF track(card.left() + markerReach, card.bottom() + 2.5,
                       card.width() - 2 * markerReach, 4);
    const QPointF destination(track.left() + progress * track.width(), track.center().y());
    if (destination == m_destination && dead == m_dead) {
        return;
    }
    update();
    m_destination = destination;
    m_dead = dead;
    m_glide.stop();
    if (const int duration = glide ? pacedMs(300) : 0; duration > 0) {
        m_glide.setDuration(duration);
        m_glide.setKeyValues({{0, m_place}, {1, destination}});
        m_glide.start();
    } else {
        moveTo(destination);
    }
}

void MarkerItem::moveTo(const QPointF& place)
{
    prepareGeometryChange();
    m_place = place;
}

QRectF MarkerItem::boundingRect() const
{
    constexpr double reach = markerReach + 1;
    return {m_place - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
}

void MarkerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                       QWidget* /*widget*/)
{
    if (QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform())
        >= readableZoom) {
        paintMonsterMarker(*painter, m_place - QPointF(0, markerReach), -1.7 * markerReach, m_dead);
    }
}

} // namespace grownups
