#include "views/tables/filter_panel.h"

#include "models/tables/table_fields.h"
#include "views/fields/field_form.h"
#include "views/fields/field_list_form.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace grownups {

QWidget* FilterPanel::make(Document& document)
{
    QPushButton* clear = makeButton(u"clearFilter"_s, [] { return tr("Clear the filter"); });
    QObject::connect(clear, &QPushButton::clicked, clear, [&document] {
        document.edit(tr("Clear filter"),
                      [](ScenarioEditor& editor) { editor.scenario().tables.filter = {}; });
    });
    follow(document, Change::Scenario, clear, [&document, clear] {
        clear->setEnabled(document.scenario().tables.filter != SpeciesFilter());
    });
    return sidePanelOf({
        makeLabel(LabelStyle::Title, [] { return tr("Show only some species"); }),
        new FieldForm(document, TableFields::kinds),
        makeRule(),
        makeLabel(LabelStyle::Section, [] { return tr("Traits"); }),
        new FieldForm(document, TableFields::traits),
        makeRule(),
        makeLabel(LabelStyle::Section, [] { return tr("What its body allows"); }),
        new FieldForm(document, TableFields::verdicts),
        makeRule(),
        makeLabel(LabelStyle::Section, [] { return tr("Numbers"); }),
        new FieldListForm(document, TableFields::bounds),
        makeRule(),
        row({clear, nullptr}),
        nullptr,
    });
}

} // namespace grownups
