#pragma once

#include "core/growth/number_line.h"
#include "core/growth/tries.h"
#include "views/theme/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace grownups {

/// Paints the record of the tries: the latest dice, and a dot for each try in the row of its
/// result.
class TallyPainter
{
    Q_DECLARE_TR_FUNCTIONS(TallyPainter)

public:
    static constexpr double heightInLines = 4.2;

    TallyPainter(QPainter& painter, const QRectF& room, const NumberLine& line,
                 const TryTally& tally);

    void paint(bool showsExactChance);

private:
    struct Row {
        QString name;
        int count = 0;
        double odds = 0;
        QColor colour;
    };

    void paintHeading();
    void paintRow(const Row& row, const QRectF& room, double nameWidth, bool showsExactChance);

    QPainter& m_painter;
    QRectF m_room;
    const NumberLine& m_numbers;
    const TryTally& m_tally;
    Theme m_theme = Theme::current();
    QFont m_font;
    double m_line;
};

} // namespace grownups
