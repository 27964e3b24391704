#pragma once

#include "document/document.h"
#include "views/charts/chart_card.h"
#include "views/pages/exhibit.h"
#include "views/widgets/table_view.h"

namespace grownups {

/// The forecast's charts, each following its derived value. Tabs and slides both show these.
class ForecastCharts
{
    Q_DECLARE_TR_FUNCTIONS(ForecastCharts)

public:
    /// On a slide that offers a number of kills, it marks that column.
    static ExhibitView kills(Document& document);
    static ChartCard* level(Document& document);
    static ChartCard* maxHp(Document& document);
    static ChartCard* levelsAfter(Document& document);
    static ChartCard* formsAfter(Document& document);
    static ChartCard* sweep(Document& document);
    static ChartCard* sampled(Document& document);
    static ChartCard* runningMean(Document& document);
    static ChartCard* plans(Document& document);

    static TableView* plansTable(Document& document);
    /// Buttons that each add some sampled runs.
    static QWidget* runButtons(Document& document);
};

} // namespace grownups
