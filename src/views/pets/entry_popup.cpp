#include "views/pets/entry_popup.h"

#include "models/pets/entry_fields.h"
#include "views/fields/field_form.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/popup.h"

namespace grownups {

void EntryPopup::open(Document& document, QWidget* anchor)
{
    if (document.results().pet() == nullptr) {
        return;
    }
    auto* popup = new Popup(anchor);
    popup->setObjectName("entryPopup");
    popup->setAccessibleName(tr("Correct this entry"));
    QPushButton* done = makeButton(QStringLiteral("entryDone"), [] { return tr("Done"); });
    QObject::connect(done, &QPushButton::clicked, popup, &QWidget::close);
    QWidget* content = column({makeLabel(LabelStyle::Section, tr("Correct this entry")),
                               new FieldForm(document, EntryFields::ofSelectedRow),
                               {nullptr, 1},
                               row({nullptr, done})},
                              6);
    content->setContentsMargins(6, 4, 6, 4);
    popup->add(content);
    popup->open(QSize(21, 14) * anchor->fontMetrics().height());
}

} // namespace grownups
