#pragma once

#include "document/document.h"
#include "views/growth/map/map_marker.h"
#include "views/growth/map/map_painter.h"
#include "views/pages/exhibit.h"
#include "views/widgets/widget_painting.h"

#include <QAbstractScrollArea>

namespace grownups {

/// The growth map in the window. This class shows it and finds what lies where. MapInput turns the
/// mouse and the keys into edits.
class MapView : public QAbstractScrollArea, public PaintsForExport
{
    Q_OBJECT

public:
    /// What lies at a position. A tile or a card has its species.
    struct Hit {
        enum class Part : std::uint8_t { Nothing, Axis, Row, Tile, Card, Marker };

        Part part = Part::Nothing;
        std::size_t row = 0;
        SpeciesId species{};
    };

    explicit MapView(Document& document, QWidget* parent = nullptr);

    /// Null until the first is worked out.
    const GrowthMap* map() const { return m_map.get(); }
    /// Whether the map that is drawn is that of the game as it is now.
    bool isCurrent() const;
    const MapLayout& mapLayout() const { return m_layout; }
    Hit hitAt(const QPointF& position) const;
    /// In the viewport. Empty for a species that the map does not have.
    QRectF tileOf(SpeciesId species) const;
    /// In the viewport. Empty if the monster's family is not on the map.
    QRectF markerBox() const;

    void zoom(Zoom how);
    /// While something is dragged along the axis, its scale must not shift under the user's hand.
    void holdAxis(bool held);
    void paintForExport(QPainter& painter) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void refresh();
    void moveTo(const std::shared_ptr<const GrowthMap>& next);
    void repaintChangesSince(const GrowthMap* map, const MapLayout& layout, Colouring colouring);
    /// With `reach` more pixels above and below it.
    void repaintRow(std::size_t row, int reach);
    void layOut();
    void reveal(std::size_t row, bool isNewPlace);
    void revealLevel(int level);
    /// From the layout's coordinates to the viewport's.
    QPointF offset() const;
    void paintMap(QPainter& painter, const QRect& area, MapPainter::Rows which) const;
    void paintMonster(QPainter& painter) const;

    Document& m_document;
    std::shared_ptr<const GrowthMap> m_map;
    std::optional<FamilyCards> m_cards;
    MapLayout m_layout;
    Colouring m_colouring = Colouring::None;
    MapMarker m_marker;
    std::optional<int> m_heldTopLevel;
    std::optional<SpeciesRef> m_revealed; ///< The form that was last brought into sight.
};

} // namespace grownups
