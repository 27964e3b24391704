#pragma once

#include "document/document.h"
#include "views/pages/page.h"

#include <QCoreApplication>
#include <QWidget>

namespace grownups {

/// Windows that only show something.
class HelpWindows
{
    Q_DECLARE_TR_FUNCTIONS(HelpWindows)

public:
    static void about(QWidget* window);
    /// Those of the window's menus, and those that no menu shows.
    static void shortcuts(QWidget* window);
    /// The exhibits on show, as tables.
    static void pageAsTables(Page& page, const Document& document);
};

} // namespace grownups
