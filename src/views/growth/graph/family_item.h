#pragma once

#include "core/growth/family_layout.h"
#include "views/growth/graph/card_item.h"

#include <QPainterPath>

namespace grownups {

/// The arrows of one family, with its cards as children.
class FamilyItem : public QGraphicsItem
{
    Q_DECLARE_TR_FUNCTIONS(FamilyItem)

public:
    explicit FamilyItem(FamilyLayout layout);

    static LayoutMetrics metrics(const Game& game);

    const std::vector<CardItem*>& cards() const { return m_cards; }
    void display(const GameOverview& overview, Colouring colouring);
    void setCurrent(bool current);
    /// The card whose letter lies here while the family is drawn as a summary, or else its first.
    const CardItem* summaryCardAt(const QPointF& place, double zoom) const;

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    static QString label(Condition condition, int level);
    /// The letters that a summary has room for.
    std::vector<QRectF> summaryTiles(double zoom) const;
    void paintSummary(QPainter& painter, double zoom) const;

    FamilyLayout m_layout;
    std::vector<CardItem*> m_cards;
    std::vector<int> m_levels; ///< One for each label.
    std::vector<QPainterPath> m_plainEdges;
    std::vector<QPainterPath> m_conditionalEdges;
    bool m_current = false;
};

} // namespace grownups
