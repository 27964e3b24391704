#pragma once

#include "core/scenario/view_state.h"
#include "views/growth/map/family_cards.h"
#include "views/growth/map/map_layout.h"

namespace grownups {

/// Paints the growth map where its layout says, for the window and for posters alike.
struct MapPainter {
    Q_DECLARE_TR_FUNCTIONS(MapPainter)

public:
    enum class Rows : std::uint8_t { Touched, Whole };

    /// The headings of the columns, from y = 0 down.
    void paintAxis(QPainter& painter) const;
    /// The rows between these heights. SVG cannot clip, so it takes only those that are whole.
    void paintRows(QPainter& painter, double top, double bottom, Rows which) const;

    const GrowthMap& map;
    const MapLayout& layout;
    Colouring colouring = Colouring::None;
    const FamilyCards* cards = nullptr;
    FamilyCards::Marks marks;

private:
    std::vector<int> tickLevels(std::size_t column) const;
    void paintRow(QPainter& painter, std::size_t index) const;
    void paintCap(QPainter& painter, const GrowthMap::Row& row, const QRectF& room) const;
};

} // namespace grownups
