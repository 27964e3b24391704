#include "views/body/body_page.h"

#include "models/body/body_fields.h"
#include "text/body/body_text.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "views/body/size_scale.h"
#include "views/body/verdict_table.h"
#include "views/fields/field_form.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"

#include <QScrollArea>

namespace grownups {

using namespace text;

BodyPage::BodyPage(const PageContext& context) : Page(context.document)
{
    Document& document = context.document;

    setStage(column({{makeVerdicts(document), 7},
                     {row({{makeWhatIfs(document), 7}, {makeExperience(document), 3}}), 3}}));
}

QWidget* BodyPage::makeVerdicts(Document& document)
{
    auto* scale = new SizeScale;
    QLabel* caveat = makeLabel(LabelStyle::Warning);
    caveat->setObjectName("bodyCaveat");
    QWidget* view = column(
        {onCard(scale),
         {onCard(column({caveat,
                         {new VerdictTable(document), 1},
                         makeLabel(LabelStyle::Note,
                                   [] { return tr("Highlighted: what changes on growing up."); })},
                        2)),
          1}});
    follow(document, Change::Results, view, [&document, scale, caveat] {
        scale->display(document.sharedResults());
        setOptionalText(caveat, BodyText::caveat(document.results().game()));
    });
    return view;
}

QWidget* BodyPage::makeWhatIfs(Document& document)
{
    QLabel* title = makeLabel(LabelStyle::Title);
    follow(document, Change::Results, title, [&document, title] {
        title->setText(fill(
            tr("What if, for %1"),
            SpeciesText::withArticle(document.results().game()[document.results().inspected])));
    });
    return onCard(
        column({title,
                {scrolling(row(
                     {{column({new FieldForm(document, BodyFields::species), nullptr}), 1},
                      {column({new FieldForm(document, BodyFields::circumstances), nullptr}), 1}},
                     12)),
                 1}},
               4));
}

QWidget* BodyPage::makeExperience(Document& document)
{
    QLabel* title = makeLabel(LabelStyle::Title);
    title->setObjectName("experience");
    auto* terms = new TableView(
        QStringLiteral("experienceTerms"), [] { return tr("Experience, term by term"); }, 0);
    follow(document, Change::Results, terms, [&document, title, terms] {
        const Game& game = document.results().game();
        const Monster& monster = document.results().monster();
        title->setText(fill(tr("Killing it at level %1 gives %2 experience"), monster.level,
                            experienceFor(game[monster.species], monster.level, game.rules.body)));
        terms->setTable(
            BodyText::experience(game[monster.species], monster.level, game.rules.body));
    });
    return onCard(column({title, {terms, 1}}, 4));
}

} // namespace grownups
