#include "views/charts/plot_painting.h"

#include "views/theme/painting.h"
#include "views/theme/theme.h"

namespace grownups {

namespace {

QRectF boxOf(const Plot::Band& band, const PlotMap& map)
{
    return QRectF(QPointF(map.place({band.from, 0}).x(), map.area.top()),
                  QPointF(map.place({band.to, 0}).x(), map.area.bottom()))
           & map.area;
}

/// Roughly how much of the thick lines, and of any upright one, a box would hide.
double coveredBy(const QRectF& box, const Plot& plot, const PlotMap& map)
{
    double covered = 0;
    for (const Plot::Line& line : plot.lines) {
        const QList<QPointF>& points = line.points;
        const bool counts = line.width >= Plot::Line().width || points.size() == 2;
        for (qsizetype index = 1; counts && index < points.size(); ++index) {
            const QRectF overlap = box
                                   & QRectF(map.place(points[index - 1]), map.place(points[index]))
                                         .normalized()
                                         .adjusted(-1, -1, 1, 1);
            covered += 4 * (overlap.width() + overlap.height());
        }
    }
    return covered;
}

/// Across the top of its band, or else on its side. Empty where the band is too narrow for that.
QRectF nameBoxOf(const Plot::Band& band, const PlotMap& map)
{
    const double line = QFontMetricsF(map.font).height();
    const double width = textWidth(band.name, map.font) + 2;
    const QRectF box = boxOf(band, map);
    if (box.width() >= width) {
        return {box.center().x() - width / 2, box.top(), width, line};
    }
    return box.width() >= line * 0.9 ? QRectF(box.center().x() - line / 2, box.top() + 2, line,
                                              std::min(width, box.height() / 2 - 2))
                                     : QRectF();
}

void paintBandName(QPainter& painter, const Plot::Band& band, const PlotMap& map)
{
    const QRectF box = nameBoxOf(band, map);
    const QColor colour = Theme::current().muted;
    if (box.width() >= textWidth(band.name, map.font)) {
        paintText(painter, box, band.name, map.font, colour, Qt::AlignHCenter);
    } else if (!box.isEmpty()) {
        painter.save();
        painter.translate(box.bottomLeft());
        painter.rotate(-90);
        paintText(painter, QRectF({}, box.size().transposed()), band.name, map.font, colour,
                  Qt::AlignRight);
        painter.restore();
    }
}

/// The first side of the point where the note covers nothing, or else the one where it covers
/// least. It moves a line or two away rather than cover other words.
QRectF placeNote(const Plot::Note& note, const QSizeF& size, const Plot& plot, const PlotMap& map,
                 const std::vector<QRectF>& taken)
{
    const QPointF point = map.place(note.point);
    const double gap = size.height() / 2;
    const double left = point.x() - gap - size.width();
    const double right = point.x() + gap;
    const double above = point.y() - gap / 2 - size.height();
    const double below = point.y() + gap / 2;
    std::vector<QPointF> corners;
    for (const double away : {0.0, size.height(), 2 * size.height()}) {
        std::array<QPointF, 4> sides{{{left, above - away},
                                      {right, above - away},
                                      {left, below + away},
                                      {right, below + away}}};
        if (note.prefersBelow) {
            std::ranges::reverse(sides);
        }
        corners.insert(corners.end(), sides.begin(), sides.end());
    }

    QRectF best;
    double leastCost = std::numeric_limits<double>::max();
    for (const QPointF& corner : corners) {
        QRectF box(corner, size);
        box.moveLeft(
            std::max(map.area.left(), std::min(box.left(), map.area.right() - size.width())));
        box.moveTop(
            std::max(map.area.top(), std::min(box.top(), map.area.bottom() - size.height())));
        constexpr double costOfDistance = 25;
        constexpr double costOfCoveredWords = 30;
        double cost =
            costOfDistance * std::max(0.0, std::abs(box.center().y() - point.y()) - 1.5 * gap)
            + coveredBy(box, plot, map);
        for (const QRectF& other : taken) {
            cost += costOfCoveredWords * (box & other).width() * (box & other).height();
        }
        // Rounding errors must not decide between two sides that are as good.
        cost = std::round(cost);
        if (cost < leastCost) {
            leastCost = cost;
            best = box;
        }
    }
    return best;
}

void paintNotes(QPainter& painter, const Plot& plot, const PlotMap& map)
{
    const QFont font = scaled(map.font, 1, QFont::Bold);
    const QFontMetricsF metrics(font);
    std::vector<QRectF> taken;
    taken.reserve(plot.bands.size() + 2 * plot.notes.size());
    for (const Plot::Band& band : plot.bands) {
        taken.push_back(nameBoxOf(band, map));
    }
    for (const Plot::Note& note : plot.notes) {
        taken.emplace_back(map.place(note.point) - QPointF(4, 4), QSizeF(8, 8));
    }
    QColor halo = Theme::current().card;
    halo.setAlphaF(0.6F);
    for (const Plot::Note& note : plot.notes) {
        const QSizeF size(std::min(map.area.width(), textWidth(note.words, font) + 4),
                          metrics.height());
        const QRectF box = taken.emplace_back(placeNote(note, size, plot, map, taken));
        paintBox(painter, box, 3, halo);
        paintText(painter, box, note.words, font, note.colour, Qt::AlignHCenter);
    }
}

} // namespace

void paintBehindSeries(QPainter& painter, const Plot& plot, const PlotMap& map)
{
    const Theme theme = Theme::current();
    for (const Plot::Band& band : plot.bands) {
        if (band.shaded) {
            painter.fillRect(boxOf(band, map), blend(theme.card, theme.accent, 0.06));
        }
    }
}

void paintOverSeries(QPainter& painter, const Plot& plot, const PlotMap& map)
{
    const Theme theme = Theme::current();
    const double line = QFontMetricsF(map.font).height();
    for (const Plot::Band& band : plot.bands) {
        paintBandName(painter, band, map);
    }
    for (const Plot::Dots& dots : plot.dots) {
        const double radius = dots.radius * line / 13;
        // In a crowd, each dot's rim would cut into its neighbours.
        constexpr qsizetype fewDots = 30;
        painter.setPen(dots.points.size() <= fewDots ? QPen(theme.card, 1) : QPen(Qt::NoPen));
        painter.setBrush(dots.colour);
        for (const QPointF& point : dots.points) {
            painter.drawEllipse(map.place(point), radius, radius);
        }
    }
    if (plot.decorate) {
        plot.decorate(painter, map);
    }
    paintNotes(painter, plot, map);
    if (!plot.emptyMessage.isEmpty()) {
        painter.fillRect(map.area.adjusted(-1, -1, 1, 1), theme.card);
        painter.setFont(map.font);
        painter.setPen(theme.muted);
        painter.drawText(map.area, Qt::AlignCenter | Qt::TextWordWrap, plot.emptyMessage);
    }
}

} // namespace grownups
