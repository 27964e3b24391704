#include "views/body/body_page.h"

#include "core/body/chain.h"
#include "core/body/verdicts.h"
#include "models/body/body_fields.h"
#include "views/fields/field_form.h"
#include "views/species/form_box.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QLabel>

namespace grownups {

BodyPage::BodyPage(const PageContext& context) : Page(context.document)
{
    // The verdicts are placed first, since a new slide takes the page's first exhibit.
    QWidget* verdicts = place(ExhibitId::Verdicts);
    setStage(column({place(ExhibitId::Sizes), {verdicts, 1}}));
    setSidePanel(makeSidePanel());
}

QWidget* BodyPage::makeSidePanel()
{
    const auto heading = [](const Phrase& words) { return makeLabel(LabelStyle::Section, words); };
    QWidget* hero = column({heading([] { return tr("The hero, in this form"); }),
                            new FieldForm(document(), BodyFields::hero), makeRule()},
                           4);
    QWidget* panel = sidePanelOf({
        heading([] { return tr("What if its body differed?"); }),
        makeFormChoice(),
        new FieldForm(document(), BodyFields::species),
        makeRule(),
        heading([] { return tr("Its situation"); }),
        new FieldForm(document(), BodyFields::circumstances),
        makeRule(),
        hero,
        {place(ExhibitId::Experience), 1},
    });
    follow(document(), Change::Results, panel, [this, hero] {
        hero->setVisible(
            verdictOn(BodyQuestion::HeroCarryLimit, {}, document().results().game().rules.body)
                .isKnown());
    });
    return panel;
}

QWidget* BodyPage::makeFormChoice()
{
    auto* box = new FormBox(QStringLiteral("bodyForm"), document());
    follow(document(), Change::Results, box,
           [this, box] { box->offer(chainOf(document().results()), document().results()); });
    QLabel* caption = makeLabel(LabelStyle::Plain, [] { return tr("Form to edit"); });
    caption->setWordWrap(false);
    caption->setMinimumWidth(fontMetrics().height() * 6);
    return row({caption, {box, 1}}, 6);
}

} // namespace grownups
