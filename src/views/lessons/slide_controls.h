#pragma once

#include "document/document.h"

#include <QWidget>

namespace grownups {

/// The controls that a slide asks for; null if there are none.
QWidget* makeControls(EnumSet<Control> controls, Document& document);

} // namespace grownups
