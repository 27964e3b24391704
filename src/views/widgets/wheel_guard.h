#pragma once

#include <QWidget>

namespace grownups {

/// Lets the wheel change a control only while that has the focus. Scrolling a panel must not change
/// the values that pass under the pointer.
void guardAgainstWheel(QWidget* control);

} // namespace grownups
