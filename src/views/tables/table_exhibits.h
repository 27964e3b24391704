#pragma once

#include "views/pages/exhibit.h"

namespace grownups {

/// The pictures of the Tables page.
class TableExhibits
{
    Q_DECLARE_TR_FUNCTIONS(TableExhibits)

public:
    static Exhibits all();
};

} // namespace grownups
