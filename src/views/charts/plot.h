#pragma once

#include "text/tables/table.h"
#include "views/widgets/legend.h"

#include <QList>
#include <QPainter>

#include <functional>
#include <optional>

namespace grownups {

/// Turns a plot's values into places on its chart, and back.
struct PlotMap {
    QRectF area;
    QRectF values; ///< Its top is the lowest y.
    QFont font;

    QPointF place(const QPointF& value) const
    {
        return {area.left() + (value.x() - values.left()) / values.width() * area.width(),
                area.bottom() - (value.y() - values.top()) / values.height() * area.height()};
    }

    QPointF value(const QPointF& place) const
    {
        return {values.left() + (place.x() - area.left()) / area.width() * values.width(),
                values.top() + (area.bottom() - place.y()) / area.height() * values.height()};
    }
};

/// All that a chart shows, as a value. A ChartCard makes Qt Charts agree with it. Lines, areas and
/// bars are real series. Axes, dots and labels are painted around them, and a histogram is one
/// area, because a scatter or bar series of a few hundred items would cost a whole frame.
struct Plot {
    struct Axis {
        enum class Labels : std::uint8_t {
            Whole,
            Percent,
            PowersOfTen, ///< Its values are logarithms.
            None,
        };

        QString title;
        double min = 0;
        double max = 1;
        Labels labels = Labels::Whole;
        double unit = 0; ///< If set, ticks fall on this times a power of two.

        bool operator==(const Axis&) const = default;
    };

    struct Line {
        QString name; ///< For the legend, if not empty.
        QList<QPointF> points;
        QColor colour;
        double width = 2;
        Qt::PenStyle dashes = Qt::SolidLine;
        bool isAnswer = false; ///< A slide can keep it back while it asks a question.
    };

    struct Area {
        QString name;
        QList<QPointF> upper;
        QList<QPointF> lower;
        QColor colour;
        bool isAnswer = false;
    };

    struct Dots {
        QString name;
        QList<QPointF> points;
        QColor colour;
        double radius = 3;
    };

    /// One stretch of each horizontal bar. Bar number n lies at y = n.
    struct BarSegment {
        QList<double> lengths;
        QBrush brush;
    };

    /// A named span of x, behind the data.
    struct Band {
        QString name;
        double from = 0;
        double to = 0;
        bool shaded = false;
    };

    /// Words beside a point, on whichever side has room.
    struct Note {
        QString words;
        QPointF point;
        QColor colour;
        bool prefersBelow = false;
    };

    struct Hover {
        QString heading;
        QString words;
        std::optional<QPointF> point; ///< To ring.
        std::function<void()> click;
    };

    QString title;
    Axis x;
    Axis y;
    double leftMargin = 0;  ///< In lines of text: room for `decorate` beside the plot.
    double leastHeight = 0; ///< In lines of text. With less room than this it scrolls.
    std::vector<Band> bands;
    std::vector<Area> areas;
    std::vector<BarSegment> bars;
    double barWidth = 0.36;
    std::vector<Line> lines;
    std::vector<Dots> dots;
    std::vector<Note> notes;
    std::vector<LegendEntry> legend; ///< Added to the named series.
    QString emptyMessage;            ///< Shown over a plot with nothing in it.
    /// The same figures in rows, one to a cell, for those who cannot see the chart.
    std::function<text::Table()> table;
    std::function<void(QPainter&, const PlotMap&)> decorate;
    std::function<std::optional<Hover>(const QPointF& place, const PlotMap&)> hover;
};

} // namespace grownups
