#pragma once

#include "document/document.h"

#include <QCoreApplication>
#include <QWidget>

namespace grownups {

/// The side panel of the Gremlins page: the inputs of the tab that is showing.
class GremlinPanel
{
    Q_DECLARE_TR_FUNCTIONS(GremlinPanel)

public:
    static QWidget* make(Document& document);

private:
    static QWidget* colony(Document& document);
    static QWidget* colonyFolds(Document& document);
    static QWidget* farm(Document& document);
    static QWidget* encounter(Document& document);
    static QWidget* theft(Document& document);
};

} // namespace grownups
