#pragma once

#include "document/document.h"

#include <QWidget>

namespace grownups {

/// Calls `refresh` whenever the document changes, but only while the widget can be seen: a hidden
/// one catches up when it is shown.
void follow(const Document& document, QWidget* widget, std::function<void()> refresh);

} // namespace grownups
