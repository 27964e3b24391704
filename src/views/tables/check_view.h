#pragma once

#include "views/pages/exhibit.h"

namespace grownups {

/// What the check finds in the game as the user has edited it, live.
class CheckView
{
    Q_DECLARE_TR_FUNCTIONS(CheckView)

public:
    static ExhibitView make(Document& document, Venue venue);
};

} // namespace grownups
