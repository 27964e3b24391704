#pragma once

#include "views/pages/page.h"

namespace grownups {

class ChartCard;

/// The growth graph, over the charts of thresholds and caps.
class GrowthPage : public Page
{
    Q_OBJECT

public:
    explicit GrowthPage(const PageContext& context);
};

ChartCard* makeThresholdChart(Document& document);
ChartCard* makeCapsChart(Document& document);

} // namespace grownups
