#pragma once

#include <QGraphicsItem>
#include <QVariantAnimation>

namespace grownups {

/// The user's monster: a pointer under its card, as far along as it is to its next form.
class MarkerItem : public QGraphicsItem
{
public:
    MarkerItem();

    void place(const QRectF& card, double progress, bool dead, bool glide);
    /// Where it is, or will be when it comes to rest.
    QPointF destination() const { return m_destination; }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void moveTo(const QPointF& place);

    QPointF m_place;
    QPointF m_destination;
    bool m_dead = false;
    QVariantAnimation m_glide;
};

} // namespace grownups
