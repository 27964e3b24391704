#pragma once

#include "core/growth/birth.h"

namespace grownups {

/// Models `newmonhp`, which the older games have inside `makemon`.
HpFormula rollHpFormula(const Species& species, int level, bool onPlanes, const RuleSet& rules,
                        Dice& dice);

int typicalHpOf(const Species& species, int level, const RuleSet& rules);

} // namespace grownups
