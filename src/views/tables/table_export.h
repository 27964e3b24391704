#pragma once

#include "text/tables/table.h"
#include "text/tables/table_formats.h"

#include <QCoreApplication>
#include <QMenu>

namespace grownups {

class TableExport
{
    Q_DECLARE_TR_FUNCTIONS(TableExport)

public:
    /// Items that copy or save a table, which is asked for only when one is chosen.
    static void fill(QMenu* menu, const std::function<text::Table()>& table);
    /// Throws InputError.
    static void save(const QString& path, const text::Table& table, TableFormat format);
};

} // namespace grownups
