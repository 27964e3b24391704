#include "views/tables/table_exhibits.h"

#include "views/tables/check_view.h"
#include "views/tables/game_comparison.h"
#include "views/tables/species_tables.h"

namespace grownups {

Exhibits TableExhibits::all()
{
    return {
        {ExhibitId::Table,
         [] { return tr("Table of species"); },
         Exhibit::Topic::Game,
         {},
         [](Document& document, Venue) { return ExhibitView{new SpeciesTables(document)}; }},
        {ExhibitId::BaseAndCap,
         [] { return tr("Base level against cap"); },
         Exhibit::Topic::Game,
         {},
         [](Document& document, Venue) { return ExhibitView{new SpeciesTables(document)}; }},
        {ExhibitId::Comparison,
         [] { return tr("Compare games"); },
         Exhibit::Topic::Game,
         {},
         [](Document& document, Venue) { return ExhibitView{new GameComparison(document)}; }},
        {ExhibitId::Check,
         [] { return tr("Check"); },
         Exhibit::Topic::Game,
         {},
         [](Document& document, Venue) { return ExhibitView{CheckView::make(document)}; }},
    };
}

} // namespace grownups
