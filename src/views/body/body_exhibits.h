#pragma once

#include "views/pages/exhibit.h"

namespace grownups {

/// The pictures of the Body page.
class BodyExhibits
{
    Q_DECLARE_TR_FUNCTIONS(BodyExhibits)

public:
    static Exhibits all();
};

} // namespace grownups
