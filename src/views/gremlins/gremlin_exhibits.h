#pragma once

#include "views/pages/exhibit.h"

namespace grownups {

/// The pictures of the Gremlins page.
class GremlinExhibits
{
    Q_DECLARE_TR_FUNCTIONS(GremlinExhibits)

public:
    static Exhibits all();

private:
    static ExhibitView tree(Document& document, Venue venue);
    static ExhibitView variants(Document& document, Venue venue);
};

} // namespace grownups
