#pragma once

#include "core/polymorph/prospects.h"
#include "views/charts/plot.h"
#include "views/pages/exhibit.h"

namespace grownups {

/// The chart of the chance of a form to keep, against the number of tries or clones.
class KeepersPlot
{
    Q_DECLARE_TR_FUNCTIONS(KeepersPlot)

public:
    static ExhibitView make(Document& document, Venue venue);

private:
    static Plot of(const std::vector<KeeperOdds>& odds);
};

} // namespace grownups
