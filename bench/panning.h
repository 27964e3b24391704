#pragma once

#include "stage.h"

namespace grownups::bench {

/// Reports a drag of the growth graph at its present zoom, beside a stock view of the same size
/// that has the same cards in the same places, and is dragged in the same way.
void reportPanning(const QString& what, Stage& stage);

} // namespace grownups::bench
