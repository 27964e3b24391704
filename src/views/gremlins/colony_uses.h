#pragma once

#include "core/gremlins/colony.h"
#include "views/pages/exhibit.h"

namespace grownups {

/// Two things to do with the colony on show: have a pet clear it, or polymorph it.
class ColonyUses
{
    Q_DECLARE_TR_FUNCTIONS(ColonyUses)

public:
    static ExhibitView clearing(Document& document, Venue venue);
    static ExhibitView legion(Document& document, Venue venue);

private:
    static QString whyNoClearing(const Colony& colony);
};

} // namespace grownups
