#pragma once

#include "views/pages/exhibit.h"

namespace grownups {

/// The exhibits that show the die of one event.
class ChanceExhibits
{
    Q_DECLARE_TR_FUNCTIONS(ChanceExhibits)

public:
    /// On a slide that offers tries, it has their tally under it.
    static ExhibitView numberLine(Document& document, Venue venue);
    /// How often each face came up in the tries, against its exact chance.
    static ExhibitView faces(Document& document, Venue venue);
};

} // namespace grownups
