#include "views/body/load_plot.h"

#include "core/body/load_graph.h"
#include "text/figures.h"
#include "text/fill.h"
#include "views/charts/chart_card.h"
#include "views/theme/theme.h"

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

QPointF placeOf(LoadGraph::Point point)
{
    return {static_cast<double>(point.weight), static_cast<double>(point.limit)};
}

Plot::Line ruleLine(const QString& name, const std::vector<LoadGraph::Point>& curve,
                    const QColor& colour, Qt::PenStyle dashes)
{
    Plot::Line line{.name = name, .colour = colour, .dashes = dashes, .isAnswer = true};
    std::ranges::transform(curve, std::back_inserter(line.points), placeOf);
    return line;
}

text::Table loadsTableOf(const LoadGraph& graph, const Game& game)
{
    text::Table table{.columns = {{u"species"_s, LoadPlot::tr("Species")},
                                  {u"weight"_s, LoadPlot::tr("Its own weight")},
                                  {u"carry_limit"_s, LoadPlot::tr("What it can carry")}}};
    for (const auto& [species, point] : graph.carriers) {
        table.rows.push_back({text::toText(game[species].name), point.weight, point.limit});
    }
    return table;
}

Plot loadPlotOf(const Document& document, const Staging& staging)
{
    constexpr double margin = 1.04;
    const Theme theme = Theme::current();
    const Game& game = document.results().game();
    const LoadGraph graph =
        loadGraphOf(document.results().inspected, document.pinnedSpecies(), game);
    Plot plot{.title = LoadPlot::tr("What a monster can carry"),
              .x = {LoadPlot::tr("Its own weight"), 0, margin * graph.ifStrong.back().weight}};
    plot.lines = {ruleLine(LoadPlot::tr("ordinary"), graph.ifOrdinary, theme.accent, Qt::SolidLine),
                  ruleLine(LoadPlot::tr("strong"), graph.ifStrong, theme.text, Qt::DotLine)};
    // A slide with a load is about all the monsters, and any other about the chosen one.
    const bool marksLoad = staging.controls.has(Control::Load);
    int most = std::max(graph.ifStrong.back().limit, graph.chosen.point.limit);
    Plot::Dots others{.colour = theme.muted, .radius = graph.isOfPinned ? 4.0 : 2.0};
    for (const auto& [species, point] : graph.carriers) {
        most = std::max(most, point.limit);
        if (species == graph.chosen.species && !marksLoad) {
            continue;
        }
        others.points << placeOf(point);
        if (graph.isOfPinned) {
            const QString name = text::toText(game[species].name);
            plot.notes.push_back({marksLoad ? text::fill(LoadPlot::tr("%1: %2"), name,
                                                         text::Figures::count(point.limit))
                                            : name,
                                  placeOf(point), theme.text});
        }
    }
    plot.dots = {others};
    if (marksLoad) {
        const int load = document.scenario().body.load;
        most = std::max(most, load);
        // An area, since the names would keep clear of a line, and end up on its wrong side.
        const auto across = [&plot](double y) { return QList<QPointF>{{0, y}, {plot.x.max, y}}; };
        plot.areas = {
            {text::fill(LoadPlot::tr("too little for a load of %1"), text::Figures::count(load)),
             across(load), across(0), blend(theme.card, theme.marker, 0.2)}};
    } else if (!staging.hidesAnswer) {
        const auto [species, point] = graph.chosen;
        plot.dots.push_back({{}, {placeOf(point)}, theme.marker, 5.5});
        plot.notes.insert(plot.notes.begin(),
                          {text::fill(LoadPlot::tr("%1: %2"), game[species].name,
                                      text::Figures::count(point.limit)),
                           placeOf(point), theme.marker, true});
    }
    plot.y = {LoadPlot::tr("Load"), 0, margin * most};
    plot.table = [graph, results = document.sharedResults()] {
        return loadsTableOf(graph, results->game());
    };
    return plot;
}

} // namespace

ExhibitView LoadPlot::make(Document& document, Venue /*venue*/)
{
    auto* card = new ChartCard(u"loadsChart"_s);
    const auto staging = std::make_shared<Staging>();
    const auto draw = [&document, card, staging] { card->setPlot(loadPlotOf(document, *staging)); };
    follow(document, Change::Results | Change::Scenario, card, draw);
    ExhibitView view = ExhibitView::ofChart(card);
    view.stage = [staging, draw, stageChart = view.stage](const Staging& now) {
        *staging = now;
        stageChart(now);
        draw();
    };
    return view;
}

} // namespace grownups
