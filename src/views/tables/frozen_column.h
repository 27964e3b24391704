#pragma once

#include <QTableView>

namespace grownups {

/// Keeps a table's first column in sight while the others scroll under it.
void freezeFirstColumn(QTableView& table);

} // namespace grownups
