#include "views/tables/table_exhibits.h"

#include "views/tables/base_cap_plot.h"
#include "views/tables/check_view.h"
#include "views/tables/game_comparison.h"
#include "views/tables/species_tables.h"
#include "views/tables/wiki_list.h"

namespace grownups {

namespace {

template <class Report>
ExhibitView makeReport(Document& document, Venue venue)
{
    auto* report = new Report(document, venue);
    return {report, [report] { return report->shownTable(); }};
}

} // namespace

Exhibits TableExhibits::all()
{
    constexpr Exhibit::Topic game = Exhibit::Topic::Game;
    return {
        {ExhibitId::Table,
         [] { return tr("Table of species"); },
         game,
         {},
         makeReport<SpeciesTables>,
         Exhibit::Content::Table},
        {ExhibitId::BaseAndCap,
         [] { return tr("Base level against cap"); },
         game,
         {},
         [](Document& document, Venue) {
             return ExhibitView::ofChart(BaseCapPlot::make(document));
         }},
        {ExhibitId::Comparison,
         [] { return tr("Compare games"); },
         Exhibit::Topic::SeveralGames,
         {},
         makeReport<GameComparison>,
         Exhibit::Content::Table},
        {ExhibitId::Check,
         [] { return tr("Check"); },
         game,
         {},
         CheckView::make,
         Exhibit::Content::Table},
        {ExhibitId::Wiki,
         [] { return tr("Differs from the wiki"); },
         Exhibit::Topic::SeveralGames,
         {},
         WikiList::make,
         Exhibit::Content::Table},
    };
}

} // namespace grownups
