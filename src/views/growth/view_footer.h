#pragma once

#include "views/pages/exhibit.h"
#include "views/widgets/legend.h"

namespace grownups {

/// The map or the cards over their legend. On the page the choice of colouring stands beside it,
/// with any other controls given. Elsewhere the whole is a card of its own.
QWidget* withFooter(QWidget* view, Legend* legend, Document& document, Venue venue,
                    QWidget* controls = nullptr);

} // namespace grownups
