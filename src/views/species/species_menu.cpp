#include "views/species/species_menu.h"

#include "document/scenario/user_actions.h"
#include "io/limits.h"
#include "text/fill.h"
#include "text/tool_tip.h"

namespace grownups {

void SpeciesMenu::fill(QMenu& menu, Document& document, SpeciesId id)
{
    const GameOverview& overview = *document.results().overview;
    const Species& species = overview.game[id];
    const auto add = [&](const QString& words, void (UserActions::*command)(SpeciesId)) {
        return menu.addAction(words,
                              [&document, id, command] { (UserActions(document).*command)(id); });
    };
    const auto addSwitch = [&](const QString& words, bool on,
                               void (UserActions::*command)(SpeciesId, bool)) {
        QAction* action = menu.addAction(
            words, [&document, id, command, on] { (UserActions(document).*command)(id, !on); });
        action->setCheckable(true);
        action->setChecked(on);
    };

    menu.addSection(text::withoutMnemonics(text::toText(species.name)));
    addSwitch(tr("Wiped Out (&Genocided)"), overview.game.genocided.contains(id),
              &UserActions::setGenocided);
    addSwitch(tr("&Pinned to the Caps Chart"), UserActions(document).isPinned(id),
              &UserActions::setPinned);
    menu.addSeparator();
    add(tr("Roll a &Newborn"), &UserActions::rollNewborn);
    if (overview.edits.invented.size() < io::mostSpecies) {
        add(tr("&Copy as a New Species"), &UserActions::copySpecies);
    } else {
        menu.addAction(text::fill(tr("A game holds at most %1 added species"),
                                  static_cast<int>(io::mostSpecies)))
            ->setEnabled(false);
    }
    if (isInvented(id)) {
        add(tr("&Delete This Species"), &UserActions::deleteSpecies);
    } else {
        add(tr("&Revert Its Edits"), &UserActions::revertSpecies)
            ->setEnabled(overview.edits.isEdited(id));
    }
}

void SpeciesMenu::attach(QMenu* menu, Document& document)
{
    const auto refill = [menu, &document] {
        menu->clear();
        fill(*menu, document, document.results().inspected);
    };
    QObject::connect(menu, &QMenu::aboutToShow, menu, refill);
    refill();
}

void SpeciesMenu::popUp(Document& document, SpeciesId id, const QPoint& screenPosition,
                        QWidget* parent)
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(*menu, document, id);
    menu->popup(screenPosition);
}

} // namespace grownups
