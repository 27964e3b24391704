#pragma once

#include "document/document.h"

#include <QCoreApplication>
#include <QWidget>

namespace grownups {

/// The species' glyph and name, over short rows of facts.
class GremlinCard
{
    Q_DECLARE_TR_FUNCTIONS(GremlinCard)

public:
    static QWidget* make(const Document& document);
};

} // namespace grownups
