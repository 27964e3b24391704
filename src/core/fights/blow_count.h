#pragma once

#include "core/odds/distribution.h"

#include <vector>

namespace grownups {

/// In most duels every blow on one side is like every other. Counting its blows then tells as
/// much as following its HP does, and takes far fewer states.
class BlowCount
{
public:
    /// The odds after some number of blows.
    struct Stage {
        double fights = 0;
        double givesUp = 0; ///< With this very blow.
        double hpSum = 0;   ///< The HP of those that fight on, times their odds.
    };

    /// Stops at so many blows, or where what fights on is negligible.
    BlowCount(Distribution damage, int mostBlows, double negligible);

    /// Adds a monster that starts with such HP, and gives up when it has less than `leastToFight`.
    void add(const Distribution& hp, int leastToFight);
    /// From no blows on.
    const std::vector<Stage>& stages() const { return m_stages; }
    /// Whether nothing worth counting is left at the last stage.
    bool isComplete() const { return m_isComplete; }

private:
    Distribution m_damage;
    int m_mostBlows;
    double m_negligible;
    std::vector<Stage> m_stages;
    bool m_isComplete = true;
};

} // namespace grownups
