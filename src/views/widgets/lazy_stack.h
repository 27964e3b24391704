#pragma once

#include "document/document.h"

#include <QStackedWidget>

namespace grownups {

/// A stack whose size never depends on its pages.
QStackedWidget* sizelessStack();

/// Shows the page that `current` names, making each when it is first needed. Its size never
/// depends on the pages, so that one cannot push its neighbours about.
QStackedWidget* lazyStack(const Document& document, std::function<int()> current,
                          std::function<QWidget*(int)> make);

} // namespace grownups
