#pragma once

#include "core/growth/outlook.h"
#include "document/document.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

/// A bar for each form of the family and each pinned species, from its base level to its limits.
class CapsPlot
{
    Q_DECLARE_TR_FUNCTIONS(CapsPlot)

public:
    static Plot of(const CapRows& chart, Document& document);
};

} // namespace grownups
