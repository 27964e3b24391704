#pragma once

#include "text/tables/table.h"

#include <QCoreApplication>
#include <QMenu>

namespace grownups {

class TableExport
{
    Q_DECLARE_TR_FUNCTIONS(TableExport)

public:
    /// Items that copy or save a table, which is asked for only when one is chosen.
    static void fill(QMenu* menu, const std::function<text::Table()>& table);
};

} // namespace grownups
