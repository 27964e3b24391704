#pragma once

#include "views/pages/exhibit.h"

namespace grownups {

/// The pictures of the Growth page.
class GrowthExhibits
{
    Q_DECLARE_TR_FUNCTIONS(GrowthExhibits)

public:
    static Exhibits all();
};

} // namespace grownups
