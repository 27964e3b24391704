#pragma once

#include "core/tables/wiki_points.h"
#include "document/document.h"

namespace grownups {

bool hasCase(WikiPoint point);
/// Sets up the case that shows a point, as one undo step, and turns to its page.
void openCase(WikiPoint point, Document& document);

} // namespace grownups
