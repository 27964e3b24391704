#include "views/growth/map/map_exhibit.h"

#include "text/fill.h"
#include "text/growth/map_text.h"
#include "text/species/species_text.h"
#include "views/growth/graph/card_colours.h"
#include "views/growth/map/line_painter.h"
#include "views/growth/map/map_view.h"
#include "views/growth/view_footer.h"
#include "views/theme/painting.h"
#include "views/widgets/follower.h"

#include <QApplication>
#include <QPainter>

namespace grownups {

namespace {

enum class Medium : std::uint8_t { Screen, Poster };

std::vector<LegendEntry> mapLegendOf(const GrowthMap& map, Colouring colouring, Medium medium)
{
    using Mark = LegendEntry::Mark;
    const Theme theme = Theme::current();
    const auto entryFor = [&](const QString& words, Route route) {
        const QPen pen = penFor(route, theme);
        return LegendEntry{words, pen.brush(), route == Route::Kills ? Mark::Bar : Mark::Line,
                           pen.style()};
    };
    std::vector<LegendEntry> entries{entryFor(MapExhibit::tr("by kills"), Route::Kills),
                                     entryFor(MapExhibit::tr("on wraith corpses"), Route::Wraiths),
                                     entryFor(MapExhibit::tr("on potions"), Route::Potions)};
    if (map.game().rules.growth.capDependsOnVictims()) {
        entries.front().label = MapExhibit::tr("on your victims");
        entries.insert(entries.begin() + 1, {MapExhibit::tr("on stronger victims"),
                                             penForStrongerVictims(theme).brush(), Mark::Bar});
    }
    if (medium == Medium::Screen) {
        entries.push_back({MapExhibit::tr("your monster"), theme.marker, Mark::Pointer});
    }
    if (!map.pool.empty()) {
        entries.push_back({MapExhibit::tr("a polymorph can give it"),
                           blend(theme.card, theme.accent, polymorphGlow)});
        entries.push_back({MapExhibit::tr("you would keep it"), theme.accent});
    } else if (map.request.scope == MapScope::Polymorph) {
        entries.push_back(
            {MapExhibit::tr("Polymorph is not modelled for this game."), {}, Mark::None});
    }
    if (map.comparedGame != nullptr) {
        entries.push_back(
            {text::toText(map.comparedGame->title), comparedColour(theme), Mark::Line});
    }
    if (map.request.unedited) {
        entries.push_back(
            {MapExhibit::tr("before the what-ifs"), theme.whatIf, Mark::Line, Qt::DashLine});
    }
    if (colouring != Colouring::None) {
        std::ranges::copy(CardColours::legend(colouring), std::back_inserter(entries));
    } else if (medium == Medium::Poster) {
        entries.push_back(
            {MapExhibit::tr(
                 "Each tile is a form, drawn to its size, at the level where it is taken."),
             {},
             Mark::None});
    } else if (map.comparedGame == nullptr && !map.request.unedited
               && map.request.scope != MapScope::Polymorph) {
        entries.push_back(
            {MapExhibit::tr("Each tile is a form, drawn to its size. Try dragging one."),
             {},
             Mark::Hint});
    }
    return entries;
}

Picture mapPosterOf(const Document& document)
{
    const std::shared_ptr<const GrowthMap> map = document.growth().map.current();
    const Colouring colouring = document.view().colouring;
    const QFont font = QApplication::font();
    constexpr std::size_t fewFamilies = 12;
    const int line = QFontMetrics(font).height();
    // A poster has room for every name, short of a family that never ends.
    double names = 14 * line;
    for (const GrowthMap::Row& row : map->rows) {
        names = std::max(names, textWidth(text::MapText::names(row.line, map->game()).front(), font)
                                    + (row.killsToCap ? 6 : 2) * line);
    }
    names = std::min(names, 50.0 * line);
    const int width = (qCeil(names) + 48 * line) * (map->rows.size() > fewFamilies ? 2 : 1);
    const auto layout = std::make_shared<const MapLayout>(
        *map, MapLayout::Options{.font = font,
                                 .width = static_cast<double>(width),
                                 .heightToFit = std::numeric_limits<double>::max(),
                                 .topLevel = map->topLevel,
                                 .namesWidth = names,
                                 .gutter = 3.0 * line});
    const int height =
        qCeil(layout->axisHeight() + std::max(layout->height(), 2 * layout->lineHeight())) + 4;
    const Picture lines{{}, {width, height}, [=](QPainter& painter) {
                            const MapPainter mapPainter{*map, *layout, colouring};
                            painter.fillRect(QRect(0, 0, width, height), Theme::current().card);
                            mapPainter.paintAxis(painter);
                            painter.translate(0, layout->axisHeight());
                            mapPainter.paintRows(painter, 0, height - layout->axisHeight(),
                                                 MapPainter::Rows::Touched);
                        }};
    return lines.overLegend(mapLegendOf(*map, colouring, Medium::Poster))
        .underTitle(
            text::fill(MapExhibit::tr("Growth in %1"), text::SpeciesText::title(map->game())));
}

} // namespace

ExhibitView MapExhibit::make(Document& document, Venue venue)
{
    auto* view = new MapView(document);
    auto* legend = new Legend;
    const auto showLegend = [&document, legend] {
        if (const auto map = document.growth().map.current()) {
            legend->setEntries(mapLegendOf(*map, document.view().colouring, Medium::Screen));
        }
    };
    follow(document.growth().map, legend, showLegend);
    follow(document, Change::View, legend, showLegend);
    return {.widget = withFooter(view, legend, document, venue),
            .table = [&document] { return text::MapText::table(*document.growth().map.current()); },
            .poster = [&document] { return mapPosterOf(document); },
            .zoom = [view](Zoom how) { view->zoom(how); }};
}

} // namespace grownups
