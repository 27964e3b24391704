#pragma once

#include "document/document.h"

#include <QCoreApplication>
#include <QWidget>

namespace grownups {

class Pages
{
    Q_DECLARE_TR_FUNCTIONS(Pages)

public:
    /// In the order of Page.
    static QStringList titles();
    static QWidget* make(Page page, Document& document);
};

} // namespace grownups
