#include "views/growth/caps_plot.h"

#include "core/growth/birth.h"
#include "document/growth/growth_values.h"
#include "text/fill.h"
#include "text/growth/birth_text.h"
#include "text/growth/cap_text.h"
#include "views/charts/plot_shapes.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <ranges>

namespace grownups {

using namespace text;

namespace {

constexpr int usualTop = 50;

QColor colourOf(Route route)
{
    const Theme theme = Theme::current();
    return std::array{theme.accent, blend(theme.card, theme.accent, 0.5),
                      blend(theme.card, theme.muted, 0.4)}
        .at(indexOf(route));
}

/// A loop's bar runs off the end of the axis.
int reachOf(const Cap& cap, int top)
{
    return cap.ending == Cap::Ending::Loops ? top : cap.last.level;
}

int topLevelOf(const std::vector<CapRows::Row>& rows)
{
    int top = usualTop;
    for (const CapRows::Row& row : rows) {
        for (const Route route : allOf<Route>()) {
            top = std::max(top, reachOf(row.limits[route], 0));
        }
    }
    return top;
}

/// A clear stretch up to the start, then for each route a solid one and a hatched one.
std::vector<Plot::BarSegment> segmentsOf(const std::vector<CapRows::Row>& rows, int top)
{
    std::vector<Plot::BarSegment> segments{{.brush = Qt::transparent}};
    for (const Route route : allOf<Route>()) {
        segments.push_back({.brush = colourOf(route)});
        segments.push_back({.brush = QBrush(route == Route::Potions ? blend(
                                                colourOf(route), Theme::current().muted, 0.4)
                                                                    : Theme::current().accent,
                                            Qt::BDiagPattern)});
    }
    for (const CapRows::Row& row : rows | std::views::reverse) {
        int reached = row.limits.start.level;
        segments.front().lengths << reached;
        for (const Route route : allOf<Route>()) {
            const Cap& cap = row.limits[route];
            const int length = std::max(0, reachOf(cap, top) - reached);
            segments.at(1 + 2 * indexOf(route)).lengths << (cap.caveat ? 0 : length);
            segments.at(2 + 2 * indexOf(route)).lengths << (cap.caveat ? length : 0);
            reached += length;
        }
    }
    return segments;
}

void paintName(QPainter& painter, const PlotMap& map, const Results& results,
               const CapRows::Row& row, const QRectF& lane)
{
    const Theme theme = Theme::current();
    const Species& species = results.game()[row.species()];
    const double line = QFontMetricsF(map.font).height();
    const double side = std::min(line * 1.3, lane.height() - 1);
    paintGlyph(painter, QRectF(0, lane.center().y() - side / 2, side, side), Glyph::of(species));
    QFont font =
        scaled(map.font, 1, species.id == results.monster().species ? QFont::Bold : QFont::Normal);
    font.setItalic(!row.inFamily);
    font.setStrikeOut(results.game().genocided.contains(species.id));
    const bool edited = results.overview->edits.isOwn(species.id);
    if (lane.height() >= line * 0.8) {
        paintText(painter, QRectF(side + 4, lane.top(), lane.left() - side - 8, lane.height()),
                  toText(species.name), font, edited ? theme.marker : theme.text);
    }
}

/// The figures go under the bar where there is room, and otherwise on it.
void paintFigures(QPainter& painter, const PlotMap& map, const SpeciesCaps& limits, bool greatBase,
                  const QRectF& lane, int top)
{
    const Theme theme = Theme::current();
    const QFont font = scaled(map.font, 0.92);
    const QFontMetricsF metrics(font);
    const double half = lane.height() * 0.18;
    const double middle = lane.center().y();
    const auto xOf = [&](int level) { return map.place({static_cast<double>(level), 0}).x(); };
    // Hatching alone has no edge.
    const QRectF bar(
        QPointF(xOf(limits.start.level), middle - half),
        QPointF(xOf(std::max(reachOf(limits.potion, top), reachOf(limits.wraith, top))),
                middle + half));
    paintBox(painter, bar, 0, {}, blend(theme.border, theme.muted, 0.3), 0.8);
    painter.fillRect(QRectF(xOf(limits.start.level) - 1, middle - half - 1.5, 2, 2 * half + 3),
                     theme.text);
    // Wraith corpses can end below the cap, inside its stretch of the bar.
    if (const int wraith = reachOf(limits.wraith, top); wraith < reachOf(limits.cap, top)) {
        paintBox(painter, QRectF(xOf(wraith) - 2.5, middle - half, 5, 2 * half), 0,
                 colourOf(Route::Wraiths), theme.card);
    }
    if (lane.height() < metrics.height() * 0.9) {
        return;
    }

    const bool below = lane.height() * 0.64 >= metrics.ascent() + 2;
    const double y = below ? middle + half : middle - metrics.height() / 2;
    std::vector<QRectF> taken;
    const auto write = [&](const QString& figure, double left, const QColor& colour) {
        const QRectF box(left, y, metrics.horizontalAdvance(figure) + 2, metrics.height());
        if (std::ranges::any_of(taken,
                                [&](const QRectF& other) { return other.intersects(box); })) {
            return;
        }
        taken.push_back(box);
        if (!below) {
            paintBox(painter, box.adjusted(0, 1, 0, -1), 2, theme.card);
        }
        paintText(painter, box, figure, font, colour, Qt::AlignHCenter);
    };
    const QString start =
        toText(limits.start.level) + (greatBase ? QStringLiteral("*") : QString());
    const double startX = xOf(limits.start.level);
    write(start, startX - metrics.horizontalAdvance(start) - 3, theme.text);
    for (const Route route : allOf<Route>()) {
        const QString figure = CapText::figure(limits[route]);
        write(figure,
              std::max(startX + 1, xOf(reachOf(limits[route], top))
                                       - metrics.horizontalAdvance(figure) / 2 - 1),
              route == Route::Kills ? theme.accent : theme.muted);
    }
}

std::optional<Plot::Hover> hoverAt(Document& document, double y)
{
    const Results& results = document.results();
    const auto chart = document.growth().caps.current();
    const auto place = std::ssize(chart->rows) - 1 - qRound(y);
    if (place < 0 || place >= std::ssize(chart->rows)) {
        return std::nullopt;
    }
    const CapRows::Row& row = chart->rows[static_cast<std::size_t>(place)];
    const Game& game = results.game();
    const Species& species = game[row.species()];
    const auto great = greatBaseOf(species, game.rules);
    QStringList lines{great ? BirthText::greatBase(species.baseLevel, *great)
                            : fill(CapsPlot::tr("Base level %1."), species.baseLevel)};
    for (const Route route : allOf<Route>()) {
        lines << CapText::explanation(row.limits[route], route, game);
    }
    return Plot::Hover{toText(species.name), lines.join(u'\n'), {}, [&document, id = species.id] {
                           document.preview(id);
                       }};
}

} // namespace

Plot CapsPlot::of(const CapRows& chart, Document& document)
{
    const std::shared_ptr<const Results> results = document.sharedResults();
    const std::vector<CapRows::Row>& rows = chart.rows;
    const Theme theme = Theme::current();
    const int top = topLevelOf(rows);
    const auto count = static_cast<double>(rows.size());
    // A short list keeps its bars slim, and starts at the top.
    constexpr double fewestLanes = 4;
    QStringList names;
    for (const CapRows::Row& row : rows) {
        names << toText(results->game()[row.species()].name);
    }
    const auto isGreat = [results](const CapRows::Row& row) {
        return results->game()[row.species()].baseLevel > highestOrdinaryLevel;
    };

    Plot plot{
        .title = tr("Level caps"),
        .x = {tr("Level"), -top * 0.04, top * 1.04},
        .y = {{},
              count - std::max(count, fewestLanes) - 0.7,
              count - 0.6,
              Plot::Axis::Labels::None},
        .leftMargin = 2 + marginFor(names),
        .bars = segmentsOf(rows, top),
        .legend = {{tr("base"), theme.text, LegendEntry::Mark::Tick},
                   {tr("cap by kills"), colourOf(Route::Kills)},
                   {tr("wraiths"), colourOf(Route::Wraiths)},
                   {tr("potions"), colourOf(Route::Potions)},
                   {tr("game disallows"), QBrush(theme.muted, Qt::BDiagPattern)}},
        .decorate =
            [results, rows, top, isGreat](QPainter& painter, const PlotMap& map) {
                auto y = static_cast<double>(rows.size());
                for (const CapRows::Row& row : rows) {
                    y -= 1;
                    const QRectF lane(map.place({map.values.left(), y + 0.5}),
                                      map.place({map.values.right(), y - 0.5}));
                    paintName(painter, map, *results, row, lane);
                    paintFigures(painter, map, row.limits, isGreat(row), lane, top);
                }
            },
        .hover =
            [&document](const QPointF& place, const PlotMap& map) {
                return hoverAt(document, map.value(place).y());
            },
    };
    if (std::ranges::any_of(rows, isGreat)) {
        plot.legend.push_back(
            {fill(tr("* level at birth, for a base above %1"), highestOrdinaryLevel),
             {},
             LegendEntry::Mark::None});
    }
    if (chart.leftOut > 0) {
        plot.legend.push_back(
            {tr("%Ln more are not shown", nullptr, static_cast<int>(chart.leftOut)),
             {},
             LegendEntry::Mark::None});
    }
    return plot;
}

} // namespace grownups
