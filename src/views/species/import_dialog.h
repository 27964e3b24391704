#pragma once

#include "document/document.h"

#include <QCoreApplication>
#include <QWidget>

namespace grownups {

class ImportDialog
{
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    /// Shows what a bestiary file would change and what the check finds, then imports it as one
    /// undo step if the user agrees. Throws InputError for a file that cannot be read at all.
    static void run(const QString& path, Document& document, QWidget* parent);
};

} // namespace grownups
