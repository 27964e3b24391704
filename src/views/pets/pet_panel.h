#pragma once

#include "document/document.h"
#include "views/pets/pet_commands.h"

#include <QCoreApplication>

class QWidget;

namespace grownups {

/// What the inspector shows of a followed pet, in place of a played monster's figures and dice.
class PetPanel
{
    Q_DECLARE_TR_FUNCTIONS(PetPanel)

public:
    static QWidget* make(Document& document, const PetCommands& commands);

    // The parts that the compact window has too.
    /// The sentence over the small chart.
    static QWidget* makeOdds(Document& document);
    static QWidget* makePasteButton(const PetCommands& commands);
};

} // namespace grownups
