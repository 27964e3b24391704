#pragma once

#include "document/document.h"
#include "views/charts/chart_card.h"
#include "views/charts/plot.h"

#include <QCoreApplication>
#include <QWidget>

namespace grownups {

/// The hero's intrinsics, and the odds of losing each.
class TheftView
{
    Q_DECLARE_TR_FUNCTIONS(TheftView)

public:
    static QWidget* make(Document& document);
    static ChartCard* chart(const Document& document);
};

} // namespace grownups
