#include "app/pages.h"

#include "views/growth/growth_page.h"

namespace grownups {

QStringList Pages::titles()
{
    return {tr("Growth")};
}

QWidget* Pages::make(Page page, Document& document)
{
    switch (page) {
    case Page::Growth: break;
    }
    return new GrowthPage(document);
}

} // namespace grownups
