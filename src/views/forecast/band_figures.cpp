#include "views/forecast/band_figures.h"

#include "text/figures.h"
#include "text/fill.h"
#include "views/forecast/ghost.h"

using namespace Qt::StringLiterals;

namespace grownups {

using namespace text;

namespace {

/// The height of a line at this x. Empty where it has no point.
QString figureAt(const QList<QPointF>& line, double x, int places)
{
    const auto point = std::ranges::lower_bound(line, x, {}, &QPointF::x);
    return point == line.end() || point->x() != x ? QString()
                                                  : Figures::decimal(point->y(), places);
}

} // namespace

QString BandFigures::spread(const Bands& bands)
{
    return fill(tr("Median %1\nHalf of cases: %2 to %3\n90% of cases: %4 to %5"), bands.median,
                bands.p25, bands.p75, bands.p5, bands.p95);
}

QString BandFigures::ghostNoteAt(const QList<QPointF>& ghost, double x, int places)
{
    const QString figure = figureAt(ghost, x, places);
    return figure.isEmpty() ? QString() : Ghost::note(figure);
}

Table BandFigures::table(const Table::Column& input, const std::vector<BandPoint>& points)
{
    Table table{.columns = {input,
                            {u"median"_s, tr("Median")},
                            {u"p25"_s, tr("Half of cases from")},
                            {u"p75"_s, tr("Half of cases to")},
                            {u"p5"_s, tr("90% of cases from")},
                            {u"p95"_s, tr("90% of cases to")}}};
    for (const auto& [x, bands] : points) {
        table.rows.push_back({x, bands.median, bands.p25, bands.p75, bands.p5, bands.p95});
    }
    return table;
}

void BandFigures::addHeights(Table& table, const Table::Column& column, const QList<QPointF>& line,
                             int places)
{
    if (line.isEmpty()) {
        return;
    }
    table.columns.push_back(column);
    for (Table::Row& row : table.rows) {
        row.emplace_back(figureAt(line, row.front().toDouble(), places));
    }
}

double BandFigures::peakOf(const QList<QPointF>& line)
{
    return line.isEmpty() ? 0 : std::ranges::max(line, {}, &QPointF::y).y();
}

} // namespace grownups
