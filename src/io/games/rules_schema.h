#pragma once

#include "core/games/rule.h"
#include "io/archive.h"

namespace grownups::io {

/// Which of the rules may be named.
using RuleFilter = std::function<bool(Rule)>;

/// The group "rules", which has those that are in `edits`.
void describeRuleEdits(Archive& archive, RuleEdits& edits, const RuleFilter& isAllowed);

/// The keys of a game's rules.json. A key that is left out keeps the value that `rules` has.
void describeRules(Archive& archive, RuleSet& rules);

} // namespace grownups::io
