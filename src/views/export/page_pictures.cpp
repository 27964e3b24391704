#include "views/export/page_pictures.h"

#include "document/gremlins/gremlin_values.h"
#include "io/input_error.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "views/widgets/widget_painting.h"

using namespace Qt::StringLiterals;

namespace grownups {

using text::SpeciesText;

namespace {

QString titleFor(const Exhibit& exhibit, const Document& document)
{
    const Results& results = document.results();
    if (exhibit.isOfGremlins()) {
        return SpeciesText::title(*document.gremlins().setup.current()->game);
    }
    if (exhibit.topic == Exhibit::Topic::SeveralGames) {
        return exhibit.title();
    }
    const QString game = SpeciesText::title(results.game());
    return exhibit.topic == Exhibit::Topic::Monster
               ? text::fill(PagePictures::tr("%1 (%2)"),
                            SpeciesText::heading(results.name, results.monster(), results.game()),
                            game)
               : game;
}

Picture pictureOf(QWidget* widget)
{
    return {{}, widget->size(), [widget](QPainter& painter) { paintWidget(painter, *widget); }};
}

Picture pictureOf(const Exhibit& exhibit, const ExhibitView& view, const Document& document)
{
    return view.poster ? view.poster()
                       : pictureOf(view.widget).underTitle(titleFor(exhibit, document));
}

Picture freshPictureOf(const Exhibit& exhibit, Document& document)
{
    const ExhibitView view = exhibit.make(document, Venue::Slide);
    const std::shared_ptr<QWidget> owner(view.widget);
    owner->setAttribute(Qt::WA_DontShowOnScreen);
    owner->setFixedSize(QSize(64, 42) * owner->fontMetrics().height());
    owner->show();
    document.requireValues();
    Picture picture = pictureOf(exhibit, view, document);
    picture.paint = [owner, paint = picture.paint](QPainter& painter) { paint(painter); };
    return picture;
}

} // namespace

std::vector<PagePictures::Offer> PagePictures::of(Page& page, Document& document)
{
    std::vector<Offer> offers{
        {u"page"_s, tr("The whole page"), [&page, &document] {
             page.finishPictures();
             const std::vector<Page::Placed> shown = page.shownExhibits();
             if (shown.empty()) {
                 return pictureOf(&page).underTitle(titleOf(document.view().page));
             }
             const auto ofMonster =
                 std::ranges::find(shown, Exhibit::Topic::Monster, [](const Page::Placed& placed) {
                     return exhibitOf(placed.id).topic;
                 });
             const ExhibitId named = (ofMonster != shown.end() ? *ofMonster : shown.at(0)).id;
             return pictureOf(&page).underTitle(titleFor(exhibitOf(named), document));
         }}};
    for (const ExhibitId id : page.pictures()) {
        offers.push_back(of(id, page, document));
    }
    return offers;
}

PagePictures::Offer PagePictures::of(ExhibitId id, const Page& page, Document& document)
{
    return {text::keyOf(id), exhibitOf(id).title(), [id, &page, &document] {
                const std::vector<Page::Placed> shown = page.shownExhibits();
                const auto placed = std::ranges::find(shown, id, &Page::Placed::id);
                return placed == shown.end() ? freshPictureOf(exhibitOf(id), document)
                                             : pictureOf(exhibitOf(id), placed->view, document);
            }};
}

PagePictures::Offer PagePictures::named(const QString& part, Page& page, Document& document)
{
    QStringList keys{u"page"_s};
    if (part == keys.front()) {
        return of(page, document).front();
    }
    for (int number = 1; const ExhibitId chart : page.numberedCharts()) {
        keys << u"chart%1"_s.arg(number++);
        if (part == keys.back()) {
            return of(chart, page, document);
        }
    }
    for (const Exhibit& exhibit : allExhibits()) {
        keys << text::keyOf(exhibit.id);
        if (part == keys.back()) {
            return of(exhibit.id, page, document);
        }
    }
    throw io::InputError(
        text::fill(tr("--part: on this page it must be one of %1."), keys.join(u", ")));
}

} // namespace grownups
