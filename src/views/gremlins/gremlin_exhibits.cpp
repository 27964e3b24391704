#include "views/gremlins/gremlin_exhibits.h"

#include "text/fill.h"
#include "text/species/species_text.h"
#include "views/charts/chart_card.h"
#include "views/gremlins/colony_plots.h"
#include "views/gremlins/colony_stage.h"
#include "views/gremlins/colony_uses.h"
#include "views/gremlins/crowd_light.h"
#include "views/gremlins/encounter_view.h"
#include "views/gremlins/family_tree.h"
#include "views/gremlins/farm_plots.h"
#include "views/gremlins/gremlin_card.h"
#include "views/gremlins/theft_view.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"
#include "views/widgets/widget_painting.h"

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

template <auto makeChart>
ExhibitView gremlinChart(Document& document, Venue /*venue*/)
{
    return ExhibitView::ofChart(makeChart(document));
}

/// Away from the page it brings the tree along, since that is where a light's effect shows.
ExhibitView lightExhibit(Document& document, Venue venue)
{
    ExhibitView view = CrowdLightView::make(document);
    if (venue == Venue::Slide) {
        view.widget = column(
            {{exhibitOf(ExhibitId::Tree).make(document, venue).widget, 3}, {view.widget, 2}});
    }
    return view;
}

ExhibitView encounterExhibit(Document& document, Venue venue)
{
    auto* view = new EncounterView(document, venue == Venue::Slide ? Qt::Horizontal : Qt::Vertical);
    return {view, [view] { return view->outcomes(); }};
}

} // namespace

Exhibits GremlinExhibits::all()
{
    using enum Control;
    using Topic = Exhibit::Topic;
    return {
        {ExhibitId::Tree,
         [] { return tr("Family tree"); },
         Topic::Colony,
         {GremlinHp, Pool, Turn},
         tree},
        {ExhibitId::Population,
         [] { return tr("Population against turns"); },
         Topic::Colony,
         {GremlinHp, Pool, Turn},
         gremlinChart<ColonyPlots::populationChart>,
         Exhibit::Content::PictureWithAnswer},
        {ExhibitId::ColonyHp,
         [] { return tr("HP of the colony"); },
         Topic::Colony,
         {GremlinHp, Pool, Turn},
         gremlinChart<ColonyPlots::hpChart>},
        {ExhibitId::Light,
         [] { return tr("Light on the colony"); },
         Topic::Colony,
         {GremlinHp, Pool},
         lightExhibit},
        {ExhibitId::Yield,
         [] { return tr("Reward for the colony"); },
         Topic::Colony,
         {GremlinHp, Pool, Turn},
         gremlinChart<ColonyPlots::yieldChart>},
        {ExhibitId::Clearing,
         [] { return tr("Clearing the colony with a pet"); },
         Topic::Colony,
         {GremlinHp, Pool, Turn},
         ColonyUses::clearing,
         Exhibit::Content::Table},
        {ExhibitId::Legion,
         [] { return tr("Polymorphing the colony"); },
         Topic::Colony,
         {GremlinHp, Pool, Turn},
         ColonyUses::legion},
        {ExhibitId::Farm,
         [] { return tr("Gremlins on the farm"); },
         Topic::Farm,
         {Conflict, Harvest},
         FarmPlots::population},
        {ExhibitId::FarmCorpses,
         [] { return tr("The farm's corpses and sacrifices"); },
         Topic::Farm,
         {Conflict, Harvest},
         FarmPlots::corpses},
        {ExhibitId::FarmExperience,
         [] { return tr("The farm's experience"); },
         Topic::Farm,
         {Conflict, Harvest},
         FarmPlots::experience},
        {ExhibitId::Encounter,
         [] { return tr("One gremlin"); },
         Topic::OneGremlin,
         {Encounter},
         encounterExhibit,
         Exhibit::Content::PictureAndTable},
        {ExhibitId::GremlinFacts,
         [] { return tr("Facts about gremlins"); },
         Topic::OneGremlin,
         {},
         GremlinCard::make,
         Exhibit::Content::Table},
        {ExhibitId::Theft,
         [] { return tr("Theft"); },
         Topic::Theft,
         {Hour, Hits},
         gremlinChart<TheftView::chart>},
        {ExhibitId::TheftOdds,
         [] { return tr("The chance of each loss"); },
         Topic::Theft,
         {Hour, Hits},
         TheftView::answer,
         Exhibit::Content::Table},
        {ExhibitId::Variants,
         [] { return tr("Gremlins in each game"); },
         Topic::SeveralGames,
         {},
         variants,
         Exhibit::Content::Table},
    };
}

ExhibitView GremlinExhibits::tree(Document& document, Venue /*venue*/)
{
    auto* stage = new ColonyStage(document);
    QWidget* card = onCard(stage);
    card->setFocusProxy(stage);
    const auto poster = [&document, card] {
        const Picture picture{
            {}, card->size(), [card](QPainter& painter) { paintWidget(painter, *card); }};
        return picture.underTitle(
            text::fill(tr("%1 (%2)"), tr("Divisions of a colony, with the HP of each gremlin"),
                       text::SpeciesText::title(*document.gremlins().setup.current()->game)));
    };
    return {.widget = card,
            .table = [stage] { return stage->tree().asTable(); },
            .poster = poster,
            .stage =
                [stage](const Staging& staging) {
                    stage->showTurnControls(!staging.controls.has(Control::Turn));
                }};
}

ExhibitView GremlinExhibits::variants(Document& document, Venue /*venue*/)
{
    QLabel* note = makeLabel(LabelStyle::Note);
    auto* table = new TableView(
        u"variants"_s, [] { return tr("Gremlins in each game"); }, TableView::allColumnsWrap);

    followValue(document.gremlins().games, table, [table, note](const text::Table& games) {
        table->setTable(games);
        note->setText(games.note);
    });
    coverWhileOutdated(document.gremlins().games, table);
    QLabel* title = makeLabel(LabelStyle::Title, [] { return tr("Gremlins in each game"); });
    return {onCard(column({title, note, {table, 1}}, 4)), [table] { return table->table(); }};
}

} // namespace grownups
