#include "views/growth/growth_exhibits.h"

#include "document/growth/growth_values.h"
#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "text/tool_tip.h"
#include "views/charts/chart_card.h"
#include "views/growth/caps_plot.h"
#include "views/growth/chance/chance_exhibits.h"
#include "views/growth/graph/cards_exhibit.h"
#include "views/growth/map/map_exhibit.h"
#include "views/growth/threshold_plot.h"
#include "views/pets/odds_plot.h"
#include "views/species/species_picker.h"
#include "views/theme/painting.h"
#include "views/widgets/layouts.h"
#include "views/widgets/tool_button.h"
#include "views/widgets/view_controls.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

/// Its menu adds a species to the chart, or takes one off.
QToolButton* makePinButton(Document& document)
{
    QToolButton* button = makeIconButton(
        u"pin"_s, u"plus"_s, [] { return GrowthExhibits::tr("Pin or unpin a species"); });
    auto* menu = new QMenu(button);
    button->setPopupMode(QToolButton::InstantPopup);
    const auto pick = [&document, button] {
        pickSpecies(document, button, {.answer = [&document](std::optional<SpeciesId> id) {
                        if (id) {
                            UserActions(document).setPinned(*id, true);
                        }
                    }});
    };
    QObject::connect(button, &QToolButton::clicked, button, pick);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&document, menu, pick] {
        menu->clear();
        menu->addAction(GrowthExhibits::tr("Pin a Species…"), pick);
        const std::vector<SpeciesId> pinned = document.pinnedSpecies();
        for (const SpeciesId id : std::span(pinned).last(std::min(pinned.size(), mostFormsShown))) {
            const Species& species = document.results().game()[id];
            menu->addAction(
                glyphIcon(Glyph::of(species)),
                text::withoutMnemonics(text::fill(GrowthExhibits::tr("Unpin %1"), species.name)),
                [&document, id] { UserActions(document).setPinned(id, false); });
        }
    });
    follow(document, Change::Scenario, button, [&document, button, menu] {
        button->setMenu(document.scenario().pinned->empty() ? nullptr : menu);
    });
    return button;
}

ExhibitView makeThresholdChart(Document& document, Venue /*venue*/)
{
    auto* card = new ChartCard(u"thresholds"_s);
    followValue(document.growth().outlook, card, [&document, card](const GrowthOutlook& outlook) {
        card->setPlot(ThresholdPlot::of(outlook, document));
    });
    return ExhibitView::ofChart(card);
}

ExhibitView makeOddsChart(Document& document, Venue /*venue*/)
{
    auto* card = new ChartCard(u"petOdds"_s);
    follow(document, Change::Results, card,
           [&document, card] { card->setPlot(OddsPlot::of(document.results())); });
    return ExhibitView::ofChart(card);
}

ExhibitView makeCapsChart(Document& document, Venue venue)
{
    auto* card = new ChartCard(u"caps"_s);
    card->showValue(document.growth().caps, [&document](const CapRows&) {
        return CapsPlot::of(document.growth().caps.current(), document);
    });
    if (venue == Venue::Page) {
        card->addControl(asSwitch(viewTabs(
            document, &ViewState::capsView, u"capsView"_s,
            [] { return GrowthExhibits::tr("What the caps are compared with"); },
            [] {
                return QStringList{GrowthExhibits::tr("Each game"), GrowthExhibits::tr("Pinned")};
            })));
        card->addControl(makePinButton(document));
    }
    return ExhibitView::ofChart(card);
}

} // namespace

Exhibits GrowthExhibits::all()
{
    using enum Exhibit::Topic;
    return {
        {ExhibitId::Map,
         [] { return tr("Growth map"); },
         Game,
         {Control::Dice, Control::VictimLevel},
         MapExhibit::make},
        {ExhibitId::Cards,
         [] { return tr("All families as cards"); },
         Game,
         {Control::Dice, Control::VictimLevel},
         CardsExhibit::ofGame},
        {ExhibitId::Family,
         [] { return tr("This family as cards"); },
         Monster,
         {Control::Dice, Control::VictimLevel},
         CardsExhibit::ofFamily},
        {ExhibitId::NumberLine,
         [] { return tr("Number line"); },
         Monster,
         {Control::Dice, Control::VictimLevel},
         ChanceExhibits::numberLine,
         Exhibit::Content::PictureWithAnswer},
        {ExhibitId::Faces,
         [] { return tr("Rolls, face by face"); },
         Monster,
         {Control::Tries, Control::VictimLevel},
         ChanceExhibits::faces,
         Exhibit::Content::PictureWithAnswer},
        {ExhibitId::PetOdds,
         [] { return tr("What it may be now"); },
         Monster,
         {Control::KillsSeen},
         makeOddsChart,
         Exhibit::Content::PictureWithAnswer},
        {ExhibitId::Thresholds,
         [] { return tr("HP needed for each level"); },
         Monster,
         {Control::Dice, Control::VictimLevel},
         makeThresholdChart},
        {ExhibitId::Caps,
         [] { return tr("Level caps"); },
         Monster,
         {Control::BaseLevel},
         makeCapsChart},
    };
}

} // namespace grownups
