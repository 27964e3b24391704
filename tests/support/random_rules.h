#pragma once

#include "core/games/rule.h"
#include "core/odds/random.h"

namespace grownups::test {

/// Sets a few rules at random, now and then to the ends of their ranges.
inline void editRulesAtRandom(RuleSet& rules, Random& random)
{
    for (const Rule rule : allOf<Rule>()) {
        if (appliesTo(rules, rule) && random.roll(4) == 1) {
            const RuleShape shape = shapeOf(rule);
            const Range usual = shape.usualRange == Range() ? shape.range : shape.usualRange;
            const int end = random.roll(2) == 1 ? shape.range.min : shape.range.max;
            setValue(rules, rule,
                     random.roll(4) == 1 ? end
                                         : usual.min - 1 + random.roll(usual.max - usual.min + 1));
        }
    }
}

} // namespace grownups::test
