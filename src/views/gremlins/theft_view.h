#pragma once

#include "document/document.h"
#include "views/charts/chart_card.h"
#include "views/charts/plot.h"

#include <QCoreApplication>
#include <QWidget>

namespace grownups {

/// The chance of losing each of the victim's powers.
class TheftView
{
    Q_DECLARE_TR_FUNCTIONS(TheftView)

public:
    /// The answer in words, over the chances in one theft, one hit and many.
    static QWidget* answer(const Document& document);
    static ChartCard* chart(const Document& document);
};

} // namespace grownups
