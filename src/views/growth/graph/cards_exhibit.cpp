#include "views/growth/graph/cards_exhibit.h"

#include "document/growth/growth_values.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "text/tables/report_tables.h"
#include "views/growth/graph/card_colours.h"
#include "views/growth/graph/family_stage.h"
#include "views/growth/graph/graph_view.h"
#include "views/growth/view_footer.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/layouts.h"
#include "views/widgets/tool_button.h"

using namespace Qt::StringLiterals;

namespace grownups {

using text::SpeciesText;

namespace {

std::vector<LegendEntry> cardsLegendOf(Colouring colouring)
{
    if (colouring != Colouring::None) {
        return CardColours::legend(colouring);
    }
    return {
        {CardsExhibit::tr("Arrows give the next form's base level."), {}, LegendEntry::Mark::None}};
}

enum class Extent : std::uint8_t { Family, Game };

Picture cardsPosterOf(const Document& document, Extent extent)
{
    const Results& results = document.results();
    const auto scene = std::make_shared<GraphScene>();
    scene->display(results, *document.growth().outlook.current(), document.view().colouring);
    scene->unmark();
    const QRectF source = extent == Extent::Family ? scene->currentFamily() : scene->contents();
    std::vector<LegendEntry> entries = cardsLegendOf(document.view().colouring);
    if (document.scenario().gameEdits().hasOwnSpecies()) {
        entries.push_back({CardsExhibit::tr("* added or edited"), {}, LegendEntry::Mark::None});
    }
    const QString game = SpeciesText::title(results.game());
    return Picture{
        {},
        {qCeil(source.width()), qCeil(source.height())},
        [scene, source](QPainter& painter) { scene->paintWholeFamilies(painter, source); }}
        .overLegend(entries)
        .underTitle(extent == Extent::Game
                        ? text::fill(CardsExhibit::tr("Growth in %1"), game)
                        : text::fill(CardsExhibit::tr("%1 (%2)"),
                                     SpeciesText::heading({}, results.monster(), results.game()),
                                     game));
}

QWidget* makeZoomButtons(Document& document, GraphView* graph)
{
    QToolButton* out = makeIconButton(u"zoomOut"_s, u"minus"_s,
                                      [] { return CardsExhibit::tr("Zoom out (Ctrl+wheel)"); });
    QToolButton* reset =
        makeToolButton(u"zoomReset"_s, [] { return CardsExhibit::tr("Actual size"); });
    QToolButton* in = makeIconButton(u"zoomIn"_s, u"plus"_s,
                                     [] { return CardsExhibit::tr("Zoom in (Ctrl+wheel)"); });
    for (const auto& [button, zoom] :
         {std::pair(out, Zoom::Out), {reset, Zoom::ActualSize}, {in, Zoom::In}}) {
        QObject::connect(button, &QToolButton::clicked, graph,
                         [graph, how = zoom] { graph->zoomBy(how); });
    }
    reset->setFixedWidth(reset->fontMetrics().height() * 7 / 2);
    follow(document, Change::View, reset, [&document, reset] {
        reset->setText(
            text::fill(CardsExhibit::tr("%1%"), qRound(document.view().graphZoom * 100)));
    });
    return row({out, reset, in}, 2);
}

} // namespace

ExhibitView CardsExhibit::ofGame(Document& document, Venue venue)
{
    auto* graph = new GraphView(document);
    auto* legend = new Legend;
    follow(document, Change::View, legend, [&document, legend] {
        std::vector<LegendEntry> entries = cardsLegendOf(document.view().colouring);
        entries.insert(entries.begin(),
                       {tr("your monster"), Theme::current().marker, LegendEntry::Mark::Pointer});
        legend->setEntries(entries);
    });
    return {.widget = withFooter(graph, legend, document, venue,
                                 venue == Venue::Page ? makeZoomButtons(document, graph) : nullptr),
            .table =
                [&document] {
                    return text::ReportTables::of(TableKind::Chains, document.results().game());
                },
            .poster = [&document] { return cardsPosterOf(document, Extent::Game); },
            .zoom = [graph](Zoom how) { graph->zoomBy(how); }};
}

ExhibitView CardsExhibit::ofFamily(Document& document, Venue /*venue*/)
{
    return {.widget = onCard(new FamilyStage(document)),
            .table =
                [&document] {
                    const Game& game = document.results().game();
                    text::Table table{
                        .columns = {{u"form"_s, tr("Form")}, {u"level"_s, tr("From level")}}};
                    const Monster& monster = document.results().monster();
                    const FamilyLine line =
                        lineOf(familyOf(monster.species, document.results().overview->families),
                               game, ChosenForm::of(monster));
                    for (const FamilyLine::Form& form : line.forms) {
                        table.rows.push_back({text::toText(game[form.species].name), form.level});
                    }
                    return table;
                },
            .poster = [&document] { return cardsPosterOf(document, Extent::Family); }};
}

} // namespace grownups
