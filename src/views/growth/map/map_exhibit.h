#pragma once

#include "views/pages/exhibit.h"

#include <QCoreApplication>

namespace grownups {

/// The growth map over its legend, with its poster and its table.
class MapExhibit
{
    Q_DECLARE_TR_FUNCTIONS(MapExhibit)

public:
    static ExhibitView make(Document& document, Venue venue);
};

} // namespace grownups
