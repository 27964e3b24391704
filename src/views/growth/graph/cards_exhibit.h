#pragma once

#include "views/pages/exhibit.h"

#include <QCoreApplication>

namespace grownups {

/// The graph of cards, with its posters and its table.
class CardsExhibit
{
    Q_DECLARE_TR_FUNCTIONS(CardsExhibit)

public:
    /// All families, to pan and zoom.
    static ExhibitView ofGame(Document& document, Venue venue);
    /// The monster's own family, as large as there is room for.
    static ExhibitView ofFamily(Document& document, Venue venue);
};

} // namespace grownups
