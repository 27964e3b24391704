#include "views/tables/base_cap_plot.h"

#include "document/tables/table_values.h"
#include "text/fill.h"
#include "views/charts/chart_card.h"
#include "views/charts/plot_shapes.h"
#include "views/theme/theme.h"

namespace grownups {

namespace {

using Points = std::map<std::pair<int, int>, std::vector<SpeciesId>>;

QPointF placeOf(const std::pair<int, int>& point)
{
    return {static_cast<double>(point.first), static_cast<double>(point.second)};
}

Plot::Hover hoverFor(const Points::value_type& point,
                     const std::shared_ptr<const GameOverview>& overview, Document& document)
{
    constexpr std::size_t mostNamed = 12;
    const std::vector<SpeciesId>& species = point.second;
    QStringList names;
    for (const SpeciesId id : std::span(species).first(std::min(mostNamed, species.size()))) {
        names << text::toText(overview->game[id].name);
    }
    if (species.size() > mostNamed) {
        names << text::fill(BaseCapPlot::tr("and %1 more"),
                            static_cast<int>(species.size() - mostNamed));
    }
    return {text::fill(BaseCapPlot::tr("Base %1, cap %2"), point.first.first, point.first.second),
            names.join(u'\n'), placeOf(point.first), [&document, species, overview] {
                const auto current =
                    std::ranges::find(species, document.results().monster().species);
                if (overview == document.results().overview) {
                    document.preview(current == species.end() || current + 1 == species.end()
                                         ? species.front()
                                         : *(current + 1));
                }
            }};
}

text::Table tableOfPoints(const Points& points, const Game& game)
{
    text::Table table{.columns = {{QStringLiteral("species"), BaseCapPlot::tr("Species")},
                                  {QStringLiteral("base_level"), BaseCapPlot::tr("Base level")},
                                  {QStringLiteral("cap"), BaseCapPlot::tr("Cap")}}};
    for (const auto& [point, sharing] : points) {
        for (const SpeciesId id : sharing) {
            table.rows.push_back({text::toText(game[id].name), point.first, point.second});
        }
    }
    return table;
}

} // namespace

ChartCard* BaseCapPlot::make(Document& document)
{
    auto* card = new ChartCard(QStringLiteral("baseCapChart"));
    follow(document, anyState, card, [&document, card] {
        std::set<SpeciesId> species = *document.tables().matches.current();
        // The table of growth pairs lists only the species that grow into another.
        if (document.view().tablesTab == TablesTab::Chains) {
            std::erase_if(species, [&](SpeciesId id) {
                return edgesFrom(document.results().game()[id]).empty();
            });
        }
        card->setPlot(of(species, document));
    });
    return card;
}

Plot BaseCapPlot::of(const std::set<SpeciesId>& species, Document& document)
{
    const Theme theme = Theme::current();
    const std::shared_ptr<const GameOverview> overview = document.results().overview;
    Points points;
    Plot plot{.title = tr("Base level against cap"),
              .dots = {{tr("species shown"), {}, theme.accent, 2.8}, {{}, {}, theme.marker, 5}}};
    QPointF most(10, 10);
    for (const SpeciesId id : species) {
        const Cap& cap = overview->capOf(id);
        if (cap.ending == Cap::Ending::Loops) {
            continue;
        }
        const std::pair point(overview->game[id].baseLevel, cap.last.level);
        points[point].push_back(id);
        most = {std::max(most.x(), placeOf(point).x()), std::max(most.y(), placeOf(point).y())};
        if (id == document.results().monster().species) {
            plot.dots.back().points = {placeOf(point)};
            plot.dots.back().name = text::toText(overview->game[id].name);
        }
    }
    for (const auto& [point, sharing] : points) {
        plot.dots.front().points << placeOf(point);
    }
    plot.x = {tr("Base level"), -0.5, most.x() * 1.04};
    plot.y = axisUpTo(tr("Cap"), most.y());
    plot.table = [points, overview] { return tableOfPoints(points, overview->game); };
    plot.hover = [points, overview, &document](const QPointF& place,
                                               const PlotMap& map) -> std::optional<Plot::Hover> {
        const auto distance = [&](const Points::value_type& point) {
            return QLineF(map.place(placeOf(point.first)), place).length();
        };
        const auto nearest = std::ranges::min_element(points, {}, distance);
        return nearest != points.end() && distance(*nearest) < 12
                   ? std::optional(hoverFor(*nearest, overview, document))
                   : std::nullopt;
    };
    return plot;
}

} // namespace grownups
