#pragma once

#include "core/growth/cap_rows.h"
#include "document/document.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

/// A bar for the family in each game, or for each pinned species, from its first level to its caps.
class CapsPlot
{
    Q_DECLARE_TR_FUNCTIONS(CapsPlot)

public:
    static Plot of(const std::shared_ptr<const CapRows>& chart, Document& document);
};

} // namespace grownups
