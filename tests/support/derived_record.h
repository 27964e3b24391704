#pragma once

#include "io/scenario/scenario_file.h"

namespace grownups::test {

/// What recordOf() leaves out, since release 0.1.0 had none of it: a followed pet's odds, the
/// tally, the watched duel, the farm and the polymorphed colony.
QString derivedRecordOf(const io::SavedWork& work);

} // namespace grownups::test
