#include "views/growth/inspector/roster_box.h"

#include "document/scenario/user_actions.h"
#include "models/growth/roster_model.h"
#include "views/widgets/follower.h"
#include "views/widgets/translation.h"

namespace grownups {

RosterBox::RosterBox(Document& document, QWidget* parent) : QComboBox(parent)
{
    auto* roster = new RosterModel(document, this);
    setObjectName("roster");
    setModel(roster);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Your monsters"));
        setToolTip(
            tr("Your monsters. An example becomes one of them with its first event or edit."));
    });
    connect(this, &QComboBox::activated, this, [&document, roster](int row) {
        if (const auto id = roster->monsterAt(row)) {
            UserActions(document).selectMonster(*id);
        }
    });
    follow(document, Change::Results, this,
           [this, roster] { setCurrentIndex(roster->selectedRow()); });
}

} // namespace grownups
