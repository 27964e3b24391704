#pragma once

#include "document/document.h"

#include <QCoreApplication>
#include <QWidget>

namespace grownups {

/// The conditions that a species must meet to be in a table.
class FilterPanel
{
    Q_DECLARE_TR_FUNCTIONS(FilterPanel)

public:
    static QWidget* make(Document& document);

private:
    static QWidget* makeConditions(Document& document);
    static QWidget* makeRanges(Document& document);
    static QWidget* makeRange(std::size_t place, Document& document);
};

} // namespace grownups
