#include "views/growth/events/victims_section.h"

#include "models/growth/victim_fields.h"
#include "text/fill.h"
#include "views/fields/field_form.h"
#include "views/fields/field_list_form.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/section.h"

namespace grownups {

using namespace Qt::StringLiterals;

QWidget* VictimsSection::make(Document& document, Level level)
{
    const Phrase title = [&document] {
        const Victims& victims = document.scenario().victims;
        return text::fill(victims.petOnly ? tr("A pet's victims: %1") : tr("Victims: %1"),
                          VictimFields::label(victims.source));
    };
    auto* section = new Section(u"victimsSection"_s, title, [&document, level] {
        QWidget* list = column(
            {makeLabel(LabelStyle::Note,
                       [] { return tr("A species or a level, and its share of the kills:"); }),
             new FieldListForm(document, VictimFields::listedVictims)},
            2);
        const auto makeFields = [level] {
            Fields fields = VictimFields::choice();
            if (level == Level::Inside) {
                fields.insert(fields.begin() + 1, VictimFields::levelIfUsed());
            }
            return fields;
        };
        QWidget* content = column({new FieldForm(document, makeFields), list}, 4);
        follow(document, Change::Scenario, content, [&document, list] {
            list->setVisible(document.scenario().victims.source == VictimSource::List);
        });
        return content;
    });
    follow(document, Change::Scenario, section, [section, title] { section->setTitle(title()); });
    return section;
}

} // namespace grownups
