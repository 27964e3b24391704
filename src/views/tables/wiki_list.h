#pragma once

#include "views/pages/exhibit.h"

namespace grownups {

/// The points on which the games differ from NetHackWiki, each with a button that shows its case.
class WikiList
{
    Q_DECLARE_TR_FUNCTIONS(WikiList)

public:
    static ExhibitView make(Document& document, Venue venue);
};

} // namespace grownups
