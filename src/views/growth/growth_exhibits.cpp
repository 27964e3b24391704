#include "views/growth/growth_exhibits.h"

#include "views/charts/chart_card.h"
#include "views/growth/graph/graph_panel.h"
#include "views/growth/growth_page.h"
#include "views/lessons/family_stage.h"
#include "views/widgets/layouts.h"

namespace grownups {

Exhibits GrowthExhibits::all()
{
    return {
        {ExhibitId::Map,
         [] { return tr("Growth map"); },
         Exhibit::Topic::Game,
         {},
         [](Document& document, Venue) { return ExhibitView{new GraphPanel(document)}; }},
        {ExhibitId::Cards,
         [] { return tr("Growth cards"); },
         Exhibit::Topic::Game,
         {},
         [](Document& document, Venue) { return ExhibitView{new GraphPanel(document)}; }},
        {ExhibitId::Family,
         [] { return tr("Growth chain"); },
         Exhibit::Topic::Monster,
         {Control::Dice, Control::VictimLevel},
         [](Document& document, Venue) { return ExhibitView{onCard(new FamilyStage(document))}; }},
        {ExhibitId::Thresholds,
         [] { return tr("HP thresholds"); },
         Exhibit::Topic::Monster,
         {},
         [](Document& document, Venue) {
             return ExhibitView::ofChart(makeThresholdChart(document));
         }},
        {ExhibitId::Caps,
         [] { return tr("Level caps"); },
         Exhibit::Topic::Monster,
         {},
         [](Document& document, Venue) { return ExhibitView::ofChart(makeCapsChart(document)); }},
    };
}

} // namespace grownups
