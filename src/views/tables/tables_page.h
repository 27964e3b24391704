#pragma once

#include "document/document.h"

#include <QWidget>

namespace grownups {

/// Tables of every species, of the differences between games, and of those from the wiki.
class TablesPage : public QWidget
{
    Q_OBJECT

public:
    explicit TablesPage(Document& document, QWidget* parent = nullptr);

private:
    static QWidget* makeWikiList(Document& document);
};

} // namespace grownups
