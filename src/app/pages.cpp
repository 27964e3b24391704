#include "app/pages.h"

#include "views/body/body_page.h"
#include "views/forecast/forecast_page.h"
#include "views/gremlins/gremlins_page.h"
#include "views/growth/growth_page.h"
#include "views/tables/tables_page.h"

namespace grownups {

QStringList Pages::titles()
{
    return {tr("Growth"), tr("Forecast"), tr("Body"), tr("Gremlins"), tr("Tables")};
}

QWidget* Pages::make(Page page, Document& document)
{
    switch (page) {
    case Page::Forecast: return new ForecastPage(document);
    case Page::Body: return new BodyPage(document);
    case Page::Gremlins: return new GremlinsPage(document);
    case Page::Tables: return new TablesPage(document);
    case Page::Growth: break;
    }
    return new GrowthPage(document);
}

} // namespace grownups
