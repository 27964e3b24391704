#pragma once

#include "core/growth/growth_map.h"

#include <QFont>
#include <QRectF>

#include <map>

namespace grownups {

/// How far the rings around a tile can reach past its row, in pixels.
inline constexpr int ringReach = 6;

/// Where everything on the growth map lies. It paints nothing. Rows start at y = 0, under the axis.
class MapLayout
{
public:
    struct Options {
        QFont font;
        double width = 0;
        /// Set for the whole map: rows go into columns, as tightly as this height asks.
        std::optional<double> heightToFit;
        int topLevel = 1;
        double zoom = 1;
        double pan = 0; ///< How far a zoomed axis is scrolled, in pixels.
        std::optional<std::size_t> chosenRow;
        double cardsHeight = 0;           ///< The room that the chosen row opens up.
        std::optional<double> namesWidth; ///< Without it, the names get a share of the width.
        double gutter = 0;                ///< Between columns.

        bool operator==(const Options&) const = default;
    };

    struct Column {
        double left = 0;
        double axisLeft = 0;
        double axisRight = 0;
        double right = 0;
    };

    /// There is one for each row of the map, in its order.
    struct Row {
        std::size_t column = 0;
        QRectF heading; ///< Empty unless a class begins here.
        QRectF box;
        double lineY = 0;
        double comparedY = 0;
        QRectF cards; ///< Empty unless it is open.
        /// By level: how far tiles of the trunk are moved aside, where they would hide each other.
        std::map<int, double> nudges;
    };

    MapLayout() = default;
    MapLayout(const GrowthMap& map, const Options& options);

    const Options& options() const { return m_options; }
    const std::vector<Column>& columns() const { return m_columns; }
    const std::vector<Row>& rows() const { return m_rows; }
    double height() const { return m_height; }
    double lineHeight() const { return m_line; }
    double axisHeight() const { return m_line * 1.5; }
    /// How much wider the zoomed axis is than its room.
    double panRange() const;

    double lanePitch() const { return m_lanePitch; }
    double levelWidth() const;
    double xOf(std::size_t column, double level) const;
    /// The same, held within the part of the axis that is in sight.
    double visibleXOf(std::size_t column, double level) const;
    bool isInSight(std::size_t column, double level) const;
    double yOf(const Row& row, int lane) const { return row.lineY + lane * m_lanePitch; }
    QRectF tileOf(const Row& row, const FamilyLine::Form& form, Size size) const;
    std::optional<std::size_t> rowAt(const QPointF& place) const;

private:
    void placeColumns(const GrowthMap& map);
    void placeRows(const GrowthMap& map);
    double sideOf(Size size) const;
    std::map<int, double> nudgesFor(const FamilyLine& line, const Game& game) const;
    static double heightInPitches(const GrowthMap::Row& row);

    Options m_options;
    std::vector<Column> m_columns;
    std::vector<Row> m_rows;
    double m_line = 0;  ///< Of text. All other sizes follow from it.
    double m_pitch = 0; ///< Of plain rows.
    double m_lanePitch = 0;
    double m_height = 0;
};

} // namespace grownups
