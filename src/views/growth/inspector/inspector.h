#pragma once

#include "document/document.h"
#include "views/pets/pet_commands.h"

#include <QWidget>

namespace grownups {

/// The monster on show and its species, all editable, over the place that both share.
class Inspector : public QWidget
{
    Q_OBJECT

public:
    Inspector(Document& document, PetCommands pets, QWidget* parent = nullptr);

private:
    QWidget* makeRoster();
    QWidget* makeHeader();
    QWidget* makeTabBar();
    QWidget* makeFollowButton();
    QWidget* makeMonsterTab();
    QWidget* makePlace();

    Document& m_document;
    PetCommands m_pets;
};

} // namespace grownups
