#pragma once

#include "views/pages/exhibit.h"

namespace grownups {

/// What monsters carry against what they weigh. On a slide that offers a load, a line marks it.
class LoadPlot
{
    Q_DECLARE_TR_FUNCTIONS(LoadPlot)

public:
    static ExhibitView make(Document& document, Venue venue);
};

} // namespace grownups
