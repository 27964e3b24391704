#pragma once

#include "views/charts/chart_card.h"
#include "views/pages/exhibit.h"

#include <QCoreApplication>

namespace grownups {

/// The chance of losing each of the victim's powers.
class TheftView
{
    Q_DECLARE_TR_FUNCTIONS(TheftView)

public:
    /// The answer in words, over the chances in one theft, one hit and many.
    static ExhibitView answer(Document& document, Venue venue);
    static ChartCard* chart(const Document& document);
};

} // namespace grownups
