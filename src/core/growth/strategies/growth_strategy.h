#pragma once

#include "core/growth/strategies/growth_step.h"

namespace grownups {

/// The part of `grow_up` that is different code in different games.
class GrowthStrategy
{
public:
    virtual ~GrowthStrategy() = default;

    virtual Threshold thresholdOf(const Monster& monster, const Game& game) const = 0;
    virtual LevelLimit levelLimitOf(const Monster& monster, GainSource source,
                                    const Game& game) const = 0;
    virtual void kill(GrowthStep& step, int victimLevel) const = 0;
    virtual void gainByMagic(GrowthStep& step) const = 0;

    // The rest are shortcuts through the same rule, and are tested against it.

    /// A state that kills lead to with the best luck, at most one level further on. Without a
    /// victim's level, the victims are those that define the cap.
    virtual Monster stride(const Monster& monster, std::optional<int> victimLevel,
                           const Game& game) const = 0;

    /// A kill is played in one or two rounds. However many ways its dice can fall, a round has only
    /// a few cases. Their odds depend on nothing of the monster but its level and tameness.
    virtual int roundsPerKill(const RuleSet& /*rules*/) const { return 1; }
    virtual std::vector<double> oddsOfCases(const Monster& monster, int victimLevel,
                                            const RuleSet& rules) const = 0;
    /// The monster must be alive.
    virtual Monster afterCase(const Monster& monster, std::size_t place,
                              const Game& game) const = 0;

    /// The maximum HP from which more of it changes none of the levels and forms that kills bring.
    /// If a case leads to that much, so does each later case.
    virtual int ampleHpFor(const Monster& /*monster*/, const Game& /*game*/) const
    {
        return hpRange.max;
    }
};

const GrowthStrategy& growthByRolls();
const GrowthStrategy& growthByWorthyVictims();
const GrowthStrategy& growthByCredits();

inline const GrowthStrategy& strategyOf(const RuleSet& rules)
{
    switch (rules.growth.kind) {
    case GrowthKind::WorthyVictims: return growthByWorthyVictims();
    case GrowthKind::Credits: return growthByCredits();
    case GrowthKind::Rolls: break;
    }
    return growthByRolls();
}

/// The odds of the faces of a fair die.
inline std::vector<double> equalOdds(int sides)
{
    std::vector<double> odds(static_cast<std::size_t>(sides), 1.0 / sides);
    return odds;
}

} // namespace grownups
