#pragma once

#include "io/archive.h"

namespace grownups::io {

/// The keys of a game's rules.json. A key that is left out keeps the value that `rules` has.
void describeRules(Archive& archive, RuleSet& rules);

} // namespace grownups::io
