#pragma once

#include "document/document.h"

#include <QCoreApplication>
#include <QMenu>

namespace grownups {

/// What can be done to a species, wherever it is clicked.
class SpeciesMenu
{
    Q_DECLARE_TR_FUNCTIONS(SpeciesMenu)

public:
    static void fill(QMenu& menu, Document& document, SpeciesId id);
    /// Keeps a menu about whichever species is in the inspector.
    static void attach(QMenu* menu, Document& document);
    static void popUp(Document& document, SpeciesId id, const QPoint& screenPosition,
                      QWidget* parent);
};

} // namespace grownups
