#pragma once

#include "core/growth/growth_rules.h"
#include "core/species/species.h"

#include <algorithm>

namespace grownups {

/// The HP that a species is expected to have at each level, in a game that gives credits.
class Par
{
public:
    Par(int start, int rate, const GrowthRules& rules)
        : m_start(start), m_rate(rate), m_rules(rules)
    {
    }

    static Par of(const Species& species, bool onHomePlane, const GrowthRules& rules)
    {
        const HpGrowth& growth = species.hpGrowth;
        return {growth.start,
                onHomePlane && species.is(Trait::HasHomePlane) ? growth.homeRate : growth.rate,
                rules};
    }

    /// What par gains from this level to the next.
    int stepAt(int level) const { return level == 0 ? m_start : at(level + 1) - at(level); }

    /// The steps of all lower levels. Those of one stretch of levels add up to a single product.
    int at(int level) const
    {
        const int last = std::max(0, level - 1);
        const int lastEarly = std::min(last, m_rules.firstMiddleLevel - 1);
        const int lastMiddle = std::clamp(m_rules.firstLateLevel - 1, lastEarly, last);
        const auto stretch = [this](int factor, int after, int upTo) {
            return factor * m_rate * upTo / 2 - factor * m_rate * after / 2;
        };
        return m_start + stretch(m_rules.earlyStepFactor, 0, lastEarly)
               + stretch(m_rules.middleStepFactor, lastEarly, lastMiddle)
               + stretch(1, lastMiddle, last);
    }

private:
    int m_start;
    int m_rate;
    const GrowthRules& m_rules;
};

} // namespace grownups
