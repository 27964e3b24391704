#pragma once

#include "core/growth/number_line.h"
#include "models/species/glyph.h"
#include "views/theme/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace grownups {

/// Paints a number line once, into a given room. All its sizes follow the painter's font.
class NumberLinePainter
{
    Q_DECLARE_TR_FUNCTIONS(NumberLinePainter)

public:
    NumberLinePainter(QPainter& painter, const QRectF& room, const NumberLine& line);

    /// Without the hops, it shows the question and not its answer.
    void paint(Glyph glyph, bool showsHops);

private:
    double stepsTo(double hp) const;
    double xOf(double hp) const { return m_left + stepsTo(hp) * m_step; }
    bool isOnTrail(const PastRoll& roll) const;
    void paintLevels();
    void paintAxis(bool showsHops);
    void paintBreak(double x);
    void paintTrail();
    void paintHops();
    void paintLostRolls(const NumberLine::Hop& hop);
    void paintChance();
    /// All of them if they fit, or else the first and the last.
    void paintFaces(const QPointF& leftMiddle, Range faces, double width, const QColor& colour);

    QPainter& m_painter;
    QRectF m_room;
    const NumberLine& m_numbers;
    Theme m_theme = Theme::current();
    QFont m_font;
    double m_line; ///< The height of a line of text.
    double m_axis; ///< Its y.
    double m_left; ///< The x of the lowest HP.
    Range m_shown; ///< The HP up to the last that can be landed on. The chance is written beyond.
    double m_step = 0;              ///< The width of 1 HP.
    std::optional<Range> m_skipped; ///< The HP that a break in the axis stands for, in one step.
};

} // namespace grownups
