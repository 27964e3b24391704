#pragma once

#include "io/scenario/scenario_file.h"

#include <QString>

namespace grownups::test {

/// All that saved work leads to, as lines of figures: each history, the forecast, the sampled runs,
/// the colony and each slide. It has no sentences, since those may change between releases.
QString recordOf(const io::SavedWork& work, const GameCatalog& catalog);

} // namespace grownups::test
