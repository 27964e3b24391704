#pragma once

#include <QWidget>

namespace grownups {

/// Makes the Tab key go through a window as its layouts read. Qt's own order is that of creation,
/// which puts whatever is made on demand at the very end.
void orderTabsByLayout(QWidget* window);

} // namespace grownups
