#include "views/body/body_exhibits.h"

#include "core/body/chain.h"
#include "text/body/body_text.h"
#include "text/fill.h"
#include "text/games/note_text.h"
#include "text/species/species_text.h"
#include "views/body/load_plot.h"
#include "views/body/size_scale.h"
#include "views/body/verdict_table.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"

#include <QLabel>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

ExhibitView makeVerdicts(Document& document, Venue /*venue*/)
{
    auto* table = new VerdictTable(document);
    QLabel* caveat = makeLabel(LabelStyle::Note);
    caveat->setObjectName("bodyCaveat");
    QWidget* card = onCard(column({{table, 1}, caveat}, 2));
    card->setFocusProxy(table);
    follow(document, Change::Results, card, [&document, caveat] {
        const Game& game = document.results().game();
        QStringList gaps{text::NoteText::general(game, NoteTopic::Body)};
        for (const SpeciesId form : chainOf(document.results())) {
            gaps << text::NoteText::about(game[form], game, {NoteTopic::Body});
        }
        gaps.removeDuplicates();
        setOptionalText(caveat, gaps.join(u' ').trimmed());
    });
    return {card, [table, caveat] {
                text::Table rows = table->verdicts().table();
                rows.note = caveat->text();
                return rows;
            }};
}

ExhibitView makeSizes(Document& document, Venue venue)
{
    auto* scale = new SizeScale;
    scale->setSizePolicy(QSizePolicy::Expanding,
                         venue == Venue::Page ? QSizePolicy::Fixed : QSizePolicy::Expanding);
    follow(document, Change::Results, scale, [&document, scale] {
        scale->display(document.sharedResults(), document.uneditedResults());
    });
    return {onCard(scale), [scale] { return scale->table(); }};
}

ExhibitView makeExperience(Document& document, Venue venue)
{
    QLabel* title = makeLabel(LabelStyle::Title);
    title->setObjectName("experience");
    auto* terms = new TableView(
        u"experienceTerms"_s, [] { return BodyExhibits::tr("What the experience is for"); }, 0);
    terms->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    terms->setMinimumHeight(terms->fontMetrics().height() * 6);
    follow(document, Change::Results, terms, [&document, title, terms] {
        const Game& game = document.results().game();
        const Monster& monster = document.results().monster();
        const Species& species = game[monster.species];
        title->setText(
            text::fill(BodyExhibits::tr("Killing %1 of level %2 gives the hero %3 experience"),
                       text::SpeciesText::withArticle(species, monster.sex), monster.level,
                       experienceFor(species, monster.level, game.rules.body)));
        terms->setTable(text::BodyText::experience(species, monster.level, game.rules.body));
    });
    // On the page it stands in the side panel, which is a card already.
    QWidget* content = column({title, {terms, 1}}, 4);
    return {venue == Venue::Page ? content : onCard(content), [terms] { return terms->table(); }};
}

} // namespace

Exhibits BodyExhibits::all()
{
    constexpr Exhibit::Topic topic = Exhibit::Topic::Monster;
    return {
        {ExhibitId::Verdicts,
         [] { return tr("What its body allows"); },
         topic,
         {Control::Size, Control::Weight},
         makeVerdicts,
         Exhibit::Content::Table},
        {ExhibitId::Sizes, [] { return tr("The six sizes"); }, topic, {Control::Size}, makeSizes},
        {ExhibitId::Loads,
         [] { return tr("Weight and load"); },
         topic,
         {Control::Weight},
         LoadPlot::make,
         Exhibit::Content::PictureWithAnswer},
        {ExhibitId::Experience,
         [] { return tr("Experience"); },
         topic,
         {Control::Level},
         makeExperience,
         Exhibit::Content::Table},
    };
}

} // namespace grownups
