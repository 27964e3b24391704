#include "views/growth/caps_plot.h"

#include "text/fill.h"
#include "text/growth/cap_text.h"
#include "text/species/species_text.h"
#include "views/charts/plot_shapes.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QPainter>

#include <ranges>

using namespace Qt::StringLiterals;

namespace grownups {

using namespace text;

namespace {

QColor colourOf(Route route, bool isWhatIf)
{
    const Theme theme = Theme::current();
    const QColor strong = isWhatIf ? theme.whatIf : theme.accent;
    return entryFor(route, std::array{strong, blend(theme.card, strong, 0.42),
                                      blend(theme.card, theme.muted, 0.22)});
}

/// Where a route's stretch of the bar ends: nowhere for one that the game does not allow, and for a
/// loop at the end of the axis.
int reachOf(const Cap& cap, int top)
{
    if (cap.caveat) {
        return 0;
    }
    return cap.ending == Cap::Ending::Loops ? top : cap.last.level;
}

int topLevelOf(const CapRows& chart)
{
    constexpr int step = 5;
    int top = 3 * step;
    for (const CapRows::Row& row : chart.rows) {
        for (const Route route : allOf<Route>()) {
            top = std::max(top, reachOf(row.caps[route], 0));
        }
        top = std::max(top, row.caps.start.level + step);
        top = std::max(top, row.uneditedCap ? reachOf(*row.uneditedCap, 0) : 0);
    }
    return (top / step + 1) * step;
}

/// A clear stretch up to the start, then one for each route. A what-if's have series of their own,
/// since a series has one colour.
std::vector<Plot::BarSegment> segmentsOf(const CapRows& chart, int top)
{
    std::vector<Plot::BarSegment> segments{{.brush = Qt::transparent}};
    for (const Route route : allOf<Route>()) {
        segments.push_back({.brush = colourOf(route, false)});
        segments.push_back({.brush = colourOf(route, true)});
    }
    for (const CapRows::Row& row : chart.rows | std::views::reverse) {
        int reached = row.caps.start.level;
        segments.front().lengths << reached;
        for (const Route route : allOf<Route>()) {
            const int length = std::max(0, reachOf(row.caps[route], top) - reached);
            segments.at(1 + 2 * indexOf(route)).lengths << (row.isWhatIf ? 0 : length);
            segments.at(2 + 2 * indexOf(route)).lengths << (row.isWhatIf ? length : 0);
            reached += length;
        }
    }
    return segments;
}

struct RowName {
    QString name;
    QString remark;
};

RowName nameOf(const CapRows::Row& row, const CapRows& chart)
{
    const Game& game = *row.game;
    if (chart.request.view == CapsView::Pinned) {
        return {toText(game[row.caps.start.species].name), {}};
    }
    if (row.isWhatIf) {
        return {CapsPlot::tr("Your what-if"), {}};
    }
    if (isInvented(row.caps.start.species)) {
        return {CapsPlot::tr("Your own species"), {}};
    }
    if (!row.agreeingGames.empty()) {
        return {toText(game.title), CapsPlot::tr("and %n more games", nullptr,
                                                 static_cast<int>(row.agreeingGames.size()))};
    }
    const CapRows::Row& first = chart.rows.front();
    const bool hasOtherForms =
        row.caps.cap.ending == Cap::Ending::Stops && row.formCount != first.formCount;
    return {toText(game.title),
            hasOtherForms ? fill(CapsPlot::tr("ends as %1"), game[row.caps.cap.last.species].name)
                          : QString()};
}

void paintName(QPainter& painter, const PlotMap& map, const RowName& name, bool isWhatIf,
               const QRectF& lane)
{
    const Theme theme = Theme::current();
    const double line = QFontMetricsF(map.font).height();
    const bool hasRemark = !name.remark.isEmpty() && lane.height() >= 2 * line;
    const QRectF box(0, lane.center().y() - (hasRemark ? line : line / 2), lane.left() - 4, line);
    paintText(painter, box, name.name, scaled(map.font, 1, isWhatIf ? QFont::Bold : QFont::Normal),
              isWhatIf ? theme.whatIf : theme.text);
    if (hasRemark && textWidth(name.remark, map.font) <= box.width()) {
        paintText(painter, box.translated(0, line), name.remark, map.font, theme.muted);
    }
}

/// A figure stands at the end of its stretch, or just past the bar where that is too short for it.
void paintFigures(QPainter& painter, const PlotMap& map, const CapRows::Row& row,
                  const QRectF& lane, int top)
{
    const Theme theme = Theme::current();
    const QFont font = scaled(map.font, 1, QFont::Bold);
    const auto xOf = [&](int level) { return map.place({static_cast<double>(level), 0}).x(); };
    int reached = row.caps.start.level;
    double free = xOf(reached);
    if (row.capOnPrey) {
        // Hatched, the stretch that takes stronger victims still reads as part of the same bar.
        const QRectF beyond(QPointF(xOf(*row.capOnPrey), lane.top()),
                            QPointF(xOf(reachOf(row.caps.cap, top)), lane.bottom()));
        painter.fillRect(beyond, QBrush(theme.card, Qt::BDiagPattern));
        const QString figure = toText(*row.capOnPrey);
        if (const double width = textWidth(figure, font) + 6; beyond.left() - free >= width) {
            paintText(painter, QRectF(beyond.left() - width, lane.top(), width, lane.height()),
                      figure, font, theme.onAccent, Qt::AlignHCenter);
        }
        free = beyond.right();
    }
    if (reachOf(row.caps.cap, top) <= reached) {
        // It is born at its cap, so there is no bar.
        painter.fillRect(
            QRectF(free - 2, lane.center().y() - lane.height() / 4, 3, lane.height() / 2),
            colourOf(Route::Kills, row.isWhatIf));
    }
    for (const Route route : allOf<Route>()) {
        const int end = reachOf(row.caps[route], top);
        if (end <= reached && route != Route::Kills) {
            continue;
        }
        const QString figure = CapText::figure(row.caps[route]);
        const double width = textWidth(figure, font) + 6;
        const bool fits = xOf(end) - free >= width;
        if (fits || route == Route::Kills) {
            const QRectF box(fits ? xOf(end) - width : xOf(end), lane.top(), width, lane.height());
            paintText(painter, box, figure, route == Route::Kills ? font : map.font,
                      fits && route == Route::Kills ? theme.onAccent : theme.text,
                      Qt::AlignHCenter);
            free = box.right();
        }
        reached = end;
    }
    if (row.uneditedCap) {
        const double x = xOf(reachOf(*row.uneditedCap, top));
        painter.setPen(QPen(theme.whatIf, 1.5, Qt::DotLine));
        painter.drawLine(QLineF(x, lane.top(), x, lane.bottom()));
    }
}

Plot::Hover hoverOn(const CapRows::Row& row, const CapRows& chart, Document& document)
{
    QStringList lines;
    for (const GameId game : row.agreeingGames) {
        lines << fill(CapsPlot::tr("The same in %1."), document.catalog().info(game).title);
    }
    lines << fill(CapsPlot::tr("Starts as %1, at level %2."),
                  SpeciesText::withArticle((*row.game)[row.caps.start.species]),
                  row.caps.start.level);
    for (const Route route : allOf<Route>()) {
        lines << CapText::explanation(row.caps[route], route, *row.game);
    }
    if (row.capOnPrey) {
        lines << CapText::onPrey(*row.capOnPrey);
    }
    Plot::Hover hover{nameOf(row, chart).name, lines.join(u'\n')};
    if (chart.request.view == CapsView::Pinned) {
        hover.click = [&document, id = row.caps.start.species] { document.preview(id); };
    }
    return hover;
}

bool hasUneditedCaps(const CapRows& chart)
{
    return std::ranges::any_of(chart.rows,
                               [](const CapRows::Row& row) { return row.uneditedCap.has_value(); });
}

bool hasCapsOnPrey(const CapRows& chart)
{
    return std::ranges::any_of(chart.rows,
                               [](const CapRows::Row& row) { return row.capOnPrey.has_value(); });
}

Table capsTableOf(const CapRows& chart, const GameCatalog& catalog)
{
    Table table{
        .columns = {{u"name"_s, chart.request.view == CapsView::Pinned ? CapsPlot::tr("Species")
                                                                       : CapsPlot::tr("Game")},
                    {u"start"_s, CapsPlot::tr("First level")}}};
    for (const Route route : allOf<Route>()) {
        table.columns.push_back({keyOf(route), CapText::label(route)});
    }
    const bool hasPrey = hasCapsOnPrey(chart);
    if (hasPrey) {
        table.columns.push_back({u"cap_on_victims"_s, CapsPlot::tr("Cap on your victims")});
    }
    const bool hasGhost = hasUneditedCaps(chart);
    if (hasGhost) {
        table.columns.push_back({u"unedited_cap"_s, CapsPlot::tr("Cap before")});
    }
    for (const CapRows::Row& row : chart.rows) {
        Table::Row cells{nameOf(row, chart).name, row.caps.start.level};
        for (const Route route : allOf<Route>()) {
            cells.emplace_back(row.caps[route].caveat ? CapsPlot::tr("not possible")
                                                      : CapText::figure(row.caps[route]));
        }
        if (hasPrey) {
            cells.emplace_back(row.capOnPrey.value_or(row.caps.cap.last.level));
        }
        if (hasGhost) {
            cells.emplace_back(CapText::figure(row.uneditedCap.value_or(row.caps.cap)));
        }
        table.rows.push_back(cells);
        for (const GameId game : row.agreeingGames) {
            cells.front() = toText(catalog.info(game).title);
            table.rows.push_back(cells);
        }
    }
    return table;
}

/// Only what is drawn.
std::vector<LegendEntry> capsLegendOf(const CapRows& chart, int top)
{
    const std::array words{CapsPlot::tr("by kills"), CapsPlot::tr("on wraith corpses"),
                           CapsPlot::tr("on potions")};
    std::vector<LegendEntry> entries;
    for (const Route route : allOf<Route>()) {
        const auto isDrawn = [&](const CapRows::Row& row) {
            return route == Route::Kills
                   || reachOf(row.caps[route], top) > reachOf(row.caps.cap, top);
        };
        if (std::ranges::any_of(chart.rows, isDrawn)) {
            entries.push_back({entryFor(route, words), colourOf(route, false)});
        }
    }
    if (hasCapsOnPrey(chart)) {
        entries.insert(entries.begin() + 1, {CapsPlot::tr("on stronger victims"),
                                             QBrush(Theme::current().accent, Qt::BDiagPattern)});
    }
    if (hasUneditedCaps(chart)) {
        entries.push_back({CapsPlot::tr("cap before the what-ifs"), Theme::current().whatIf,
                           LegendEntry::Mark::Line, Qt::DotLine});
    }
    if (chart.leftOut > 0) {
        entries.push_back(
            {CapsPlot::tr("%Ln more are not shown", nullptr, static_cast<int>(chart.leftOut)),
             {},
             LegendEntry::Mark::None});
    }
    return entries;
}

} // namespace

Plot CapsPlot::of(const std::shared_ptr<const CapRows>& chart, Document& document)
{
    const int top = topLevelOf(*chart);
    const auto count = static_cast<double>(chart->rows.size());
    // A short list keeps its bars slim, and starts at the top.
    const double lanes = std::max(count, 3.0);
    QStringList names;
    for (const CapRows::Row& row : chart->rows) {
        const RowName name = nameOf(row, *chart);
        names << name.name << name.remark;
    }
    return {
        .title = tr("Level caps"),
        .x = {{}, 0, static_cast<double>(top)},
        .y = {{}, count - lanes - 0.5, count - 0.5, Plot::Axis::Labels::None},
        .leftMargin = marginFor(names),
        .leastHeight = 2 + 1.05 * count,
        .bars = segmentsOf(*chart, top),
        .barWidth = std::min(0.9, 0.3 + 0.09 * lanes),
        .legend = capsLegendOf(*chart, top),
        .table = [chart, &document] { return capsTableOf(*chart, document.catalog()); },
        .decorate =
            [chart, top](QPainter& painter, const PlotMap& map) {
                auto y = static_cast<double>(chart->rows.size());
                for (const CapRows::Row& row : chart->rows) {
                    y -= 1;
                    const QRectF lane(map.place({map.values.left(), y + 0.5}),
                                      map.place({map.values.right(), y - 0.5}));
                    paintName(painter, map, nameOf(row, *chart), row.isWhatIf, lane);
                    paintFigures(painter, map, row, lane, top);
                }
            },
        .hover = [chart, &document](const QPointF& place,
                                    const PlotMap& map) -> std::optional<Plot::Hover> {
            const auto index = std::ssize(chart->rows) - 1 - qRound(map.value(place).y());
            if (index < 0 || index >= std::ssize(chart->rows)) {
                return std::nullopt;
            }
            return hoverOn(chart->rows[static_cast<std::size_t>(index)], *chart, document);
        },
    };
}

} // namespace grownups
