#include "views/body/body_page.h"

#include "core/body/chain.h"
#include "models/body/body_fields.h"
#include "text/fill.h"
#include "views/fields/field_form.h"
#include "views/widgets/combo_items.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QComboBox>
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
    return sidePanelOf({
        heading([] { return tr("What if its body differed?"); }),
        makeFormChoice(),
        new FieldForm(document(), BodyFields::species),
        makeRule(),
        heading([] { return tr("Its situation"); }),
        new FieldForm(document(), BodyFields::circumstances),
        makeRule(),
        heading([] { return tr("The hero, in this form"); }),
        new FieldForm(document(), BodyFields::hero),
        makeRule(),
        {place(ExhibitId::Experience), 1},
    });
}

QWidget* BodyPage::makeFormChoice()
{
    auto* box = new QComboBox;
    box->setObjectName("bodyForm");
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    giveName(box, [] { return tr("Form to edit"); });
    connect(box, &QComboBox::activated, this, [this, box](int index) {
        document().updateView([&](ViewState& view) {
            view.selection.form = box->itemData(index).value<SpeciesId>();
        });
    });
    follow(document(), Change::Results, box, [this, box] {
        const Results& results = document().results();
        std::vector<SpeciesId> forms = chainOf(results);
        // The inspector can have chosen a form from another branch of the family.
        if (std::ranges::count(forms, results.inspected) == 0) {
            forms.push_back(results.inspected);
        }
        std::vector<ComboItem> items;
        items.reserve(forms.size());
        for (const SpeciesId form : forms) {
            const Species& species = results.game()[form];
            items.push_back(
                {text::toText(species.name), Glyph::of(species), QVariant::fromValue(form)});
        }
        setItems(box, items, QVariant::fromValue(results.inspected));
    });
    QLabel* caption = makeLabel(LabelStyle::Plain, [] { return tr("Form to edit"); });
    caption->setWordWrap(false);
    caption->setMinimumWidth(fontMetrics().height() * 6);
    return row({caption, {box, 1}}, 6);
}

} // namespace grownups
