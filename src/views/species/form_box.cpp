#include "views/species/form_box.h"

#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "views/widgets/combo_items.h"
#include "views/widgets/translation.h"

namespace grownups {

FormBox::FormBox(const QString& key, Document& document, QWidget* parent) : QComboBox(parent)
{
    setObjectName(key);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Form to edit"));
        setToolTip(tr("Which form of this family to edit"));
    });
    connect(this, &QComboBox::activated, this, [this, &document](int index) {
        UserActions(document).inspect(itemData(index).value<SpeciesId>());
    });
}

void FormBox::offer(std::vector<SpeciesId> forms, const Results& results)
{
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
    setItems(this, items, QVariant::fromValue(results.inspected));
}

} // namespace grownups
