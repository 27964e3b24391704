#pragma once

#include "core/scenario/view_state.h"
#include "views/growth/map/map_layout.h"
#include "views/theme/theme.h"

#include <QCoreApplication>
#include <QPen>

class QPainter;
namespace grownups {

/// The three ways along a line, as the map and its legend draw them.
QPen penFor(Route route, const Theme& theme);

/// For the levels that the present victims cannot bring.
QPen penForStrongerVictims(const Theme& theme);
/// The colour of another game's lines.
QColor comparedColour(const Theme& theme);

/// How much of the accent is behind a form that a polymorph can give.
inline constexpr double polymorphGlow = 0.35;

/// Paints one family along the axis: its line, its tiles, its ghost and the other game's line.
class LinePainter
{
    Q_DECLARE_TR_FUNCTIONS(LinePainter)

public:
    LinePainter(QPainter& painter, const GrowthMap& map, const MapLayout& layout, std::size_t row);

    void paint(Colouring colouring);

private:
    void stroke(double from, double to, double y, const QPen& pen);
    void paintGhostOfMagic(const FamilyLine& unedited, const Game& game);
    void paintGhostTick(int level, double reachInLines);
    void paintMagic();
    void paintNeedOfMagic();
    void paintKills(int from, const Cap& cap, double y, const QPen& pen);
    void paintLink(const FamilyLine::Link& link);
    void paintCondition(const FamilyLine::Link& link);
    void paintRemark(const QString& words, const QPointF& after, const QColor& colour);
    void paintGhost(const FamilyLine& unedited);
    void paintCompared(const FamilyLine& compared);
    void paintTile(const FamilyLine::Form& form, Colouring colouring);
    QRectF tileOf(const FamilyLine::Form& form) const;
    double xOf(double level) const { return m_layout.visibleXOf(m_place.column, level); }
    bool isInSight(double level) const { return m_layout.isInSight(m_place.column, level); }

    QPainter& m_painter;
    const GrowthMap& m_map;
    const MapLayout& m_layout;
    const GrowthMap::Row& m_row;
    const MapLayout::Row& m_place;
    bool m_isChosen;
    Theme m_theme = Theme::current();
};

} // namespace grownups
