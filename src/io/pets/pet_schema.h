#pragma once

#include "core/scenario/scenario.h"
#include "io/archive.h"

namespace grownups::io {

/// Its keys stand beside those of its entry.
void describeObservation(Archive& archive, Observation& observation);
void describe(Archive& archive, Following& following);

} // namespace grownups::io
