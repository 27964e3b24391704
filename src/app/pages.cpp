#include "app/pages.h"

#include "views/forecast/forecast_page.h"
#include "views/growth/growth_page.h"

namespace grownups {

QStringList Pages::titles()
{
    return {tr("Growth"), tr("Forecast")};
}

QWidget* Pages::make(Page page, Document& document)
{
    switch (page) {
    case Page::Forecast: return new ForecastPage(document);
    case Page::Growth: break;
    }
    return new GrowthPage(document);
}

} // namespace grownups
