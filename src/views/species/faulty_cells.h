#pragma once

#include "document/document.h"
#include "text/species/findings.h"

class QWidget;

namespace grownups {

/// Opens a list of an import's errors. Their cells are in no species, so no check can find them
/// again. A click shows a row's species, and a row goes when its field has been set.
void showFaultyCells(std::vector<text::Finding> errors, const QString& title, Document& document,
                     QWidget* parent);

} // namespace grownups
