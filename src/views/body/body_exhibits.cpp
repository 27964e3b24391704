#include "views/body/body_exhibits.h"

#include "views/body/body_page.h"
#include "views/body/size_scale.h"
#include "views/body/verdict_table.h"
#include "views/widgets/follower.h"
#include "views/widgets/layouts.h"

namespace grownups {

namespace {

QWidget* makeSizes(Document& document)
{
    auto* scale = new SizeScale;
    scale->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    follow(document, Change::Results, scale,
           [&document, scale] { scale->display(document.sharedResults()); });
    return onCard(scale);
}

} // namespace

Exhibits BodyExhibits::all()
{
    return {
        {ExhibitId::Verdicts,
         [] { return tr("Verdicts"); },
         Exhibit::Topic::Monster,
         {Control::Size, Control::Weight},
         [](Document& document, Venue) { return ExhibitView{onCard(new VerdictTable(document))}; }},
        {ExhibitId::Sizes,
         [] { return tr("The six sizes"); },
         Exhibit::Topic::Monster,
         {Control::Size},
         [](Document& document, Venue) { return ExhibitView{makeSizes(document)}; }},
        {ExhibitId::Experience,
         [] { return tr("Experience"); },
         Exhibit::Topic::Monster,
         {Control::Level},
         [](Document& document, Venue) { return ExhibitView{BodyPage::makeExperience(document)}; }},
    };
}

} // namespace grownups
