#include "views/species/species_menu.h"

#include "document/scenario/commands.h"
#include "text/fill.h"
#include "text/tool_tip.h"

namespace grownups {

void SpeciesMenu::fill(QMenu& menu, Document& document, SpeciesId id)
{
    const Atlas& atlas = *document.results().atlas;
    const Species& species = atlas.world[id];
    const auto add = [&](const QString& words, void (Commands::*command)(SpeciesId)) {
        return menu.addAction(words,
                              [&document, id, command] { (Commands(document).*command)(id); });
    };
    const auto addSwitch = [&](const QString& words, bool on,
                               void (Commands::*command)(SpeciesId, bool)) {
        QAction* action = menu.addAction(
            words, [&document, id, command, on] { (Commands(document).*command)(id, !on); });
        action->setCheckable(true);
        action->setChecked(on);
    };

    menu.addSection(text::withoutMnemonics(text::toText(species.name)));
    addSwitch(tr("&Genocided"), atlas.world.genocided.contains(id), &Commands::setGenocided);
    addSwitch(tr("&Pinned to the Caps Chart"), Commands(document).isPinned(id),
              &Commands::setPinned);
    menu.addSeparator();
    add(tr("Roll a &Newborn"), &Commands::rollNewborn);
    add(tr("&Copy as a New Species"), &Commands::copySpecies);
    if (isInvented(id)) {
        add(tr("&Delete This Species"), &Commands::deleteSpecies);
    } else {
        add(tr("&Revert Its Edits"), &Commands::revertSpecies)
            ->setEnabled(atlas.edits.isEdited(id));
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
