#pragma once

#include "views/pages/page.h"

namespace grownups {

/// Tables of every species, of the differences between games, and of those from the wiki.
class TablesPage : public Page
{
    Q_OBJECT

public:
    explicit TablesPage(const PageContext& context);

private:
    static QWidget* makeWikiList(Document& document);
};

} // namespace grownups
