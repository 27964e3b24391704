#pragma once

#include "views/pages/exhibit.h"

namespace grownups {

/// The pictures of the Forecast page.
class ForecastExhibits
{
    Q_DECLARE_TR_FUNCTIONS(ForecastExhibits)

public:
    static Exhibits all();
};

} // namespace grownups
