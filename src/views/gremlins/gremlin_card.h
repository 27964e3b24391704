#pragma once

#include "views/pages/exhibit.h"

#include <QCoreApplication>

namespace grownups {

/// The species' glyph and name, over short rows of facts.
class GremlinCard
{
    Q_DECLARE_TR_FUNCTIONS(GremlinCard)

public:
    static ExhibitView make(Document& document, Venue venue);
};

} // namespace grownups
