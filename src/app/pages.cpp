#include "app/pages.h"

#include "views/body/body_page.h"
#include "views/fights/fights_page.h"
#include "views/forecast/forecast_page.h"
#include "views/gremlins/gremlins_page.h"
#include "views/growth/growth_page.h"
#include "views/lessons/lessons_page.h"
#include "views/tables/tables_page.h"

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

template <class APage>
Page* make(const PageContext& context)
{
    return new APage(context);
}

} // namespace

Pages::Entries Pages::all()
{
    return std::to_array<Entry>({
        {PageId::Growth,
         tr("In the game NetHack, a monster that wins fights gains hit points (HP) and levels, and "
            "may grow into a new form. Each line below is one family, from its first form to its "
            "cap: the highest level that kills can bring."),
         "window.md"_L1, make<GrowthPage>},
        {PageId::Forecast,
         tr("How many kills does this monster need? Luck has a part in the hit points (HP) "
            "that kills add, so the answer is a set of chances. Choose the monster and its victims "
            "at the side."),
         "forecasts.md"_L1, make<ForecastPage>},
        {PageId::Fights,
         tr("A pet attacks monsters by itself, and they strike back. See which ones could kill it, "
            "and what a polymorph, a magical change of form, would make of it."),
         "fights.md"_L1, make<FightsPage>},
        {PageId::Body,
         tr("A monster's size and shape decide what it can wear, carry and squeeze through. "
            "Growing up can change the answers."),
         "body.md"_L1, make<BodyPage>},
        {PageId::Gremlins,
         tr("A gremlin that gets wet splits in two, and the halves share its hit points (HP). "
            "Gremlins shun light and steal the hero's powers, in each game a little differently."),
         "gremlins.md"_L1, make<GremlinsPage>},
        {PageId::Tables,
         tr("The figures for every species of the game. Search at the top, click a heading to "
            "sort, and export what you see."),
         "tables.md"_L1, make<TablesPage>},
        {PageId::Lessons,
         tr("Lessons on chance, for a class that has never heard of NetHack. Present one, print "
            "its worksheets, or make your own."),
         "teaching.md"_L1, make<LessonsPage>},
    });
}

int Pages::placeOf(PageId id)
{
    const Entries pages = all();
    return static_cast<int>(std::ranges::find(pages, id, &Entry::id) - pages.begin());
}

} // namespace grownups
