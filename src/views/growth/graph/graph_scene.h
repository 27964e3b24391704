#pragma once

#include "core/growth/outlook.h"
#include "core/scenario/results.h"
#include "text/translations.h"
#include "views/growth/graph/family_item.h"
#include "views/growth/graph/marker_item.h"

#include <QGraphicsScene>

#include <map>

namespace grownups {

/// All the families of a game. It is laid out again only when growth pairs or names change.
class GraphScene : public QGraphicsScene
{
public:
    explicit GraphScene(QObject* parent = nullptr);

    void display(const Results& results, const GrowthOutlook& outlook, Colouring colouring);
    /// Leaves out the monster and the selection, for a picture of the species alone.
    void unmark();
    /// Fades the families in which the search found nothing. With no matches given, none is faded.
    void fadeAllBut(const std::optional<std::set<SpeciesId>>& matches);
    /// Leaves out those that the edge would cut, since SVG does not clip.
    void paintWholeFamilies(QPainter& painter, const QRectF& source);

    /// Null for a species that is not in the graph.
    const CardItem* card(SpeciesId id) const;
    const CardItem* cardAt(const QPointF& place, double zoom) const;
    const MarkerItem& marker() const { return *m_marker; }
    /// With room for its outline, and for the marker under it.
    QRectF currentFamily() const
    {
        return m_cards.at(m_current.value())
            ->parentItem()
            ->sceneBoundingRect()
            .adjusted(-2, -2, 2, 6);
    }
    /// The bounds of all that is drawn.
    QRectF contents() const { return m_contents; }

private:
    bool layoutSuits(const GameOverview& overview) const;
    void layOut(const GameOverview& overview);
    void showLoner(const Results& results, const Family& family);
    void markCurrent(const Results& results, double progress);
    FamilyItem* addFamily(FamilyLayout layout, const QPointF& corner);

    std::shared_ptr<const GameOverview> m_overview;
    Language m_language = Language::English; ///< The widths of the labels depend on it.
    Colouring m_colouring = Colouring::None;
    std::vector<FamilyItem*> m_families;
    std::unique_ptr<FamilyItem> m_loner; ///< The chosen species, if it never changes form.
    std::map<SpeciesId, CardItem*> m_cards;
    MarkerItem* m_marker;
    QRectF m_contents;
    std::optional<SpeciesId> m_current;
    std::optional<SpeciesId> m_start;
    std::size_t m_row = 0;
};

} // namespace grownups
