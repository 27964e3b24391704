#pragma once

#include "core/growth/growth.h"

#include <utility>

namespace grownups {

/// One event in progress, with the moves that every game's growth rule is made of.
struct GrowthStep {
    Monster monster;
    const Game& game;
    Dice& dice;
    Reasons* reasons = nullptr;

    const Species& species() const { return game[monster.species]; }
    const GrowthRules& rules() const { return game.rules.growth; }

    template <class Step>
    void explain(const Step& step) const
    {
        if (reasons != nullptr) {
            reasons->emplace_back(step);
        }
    }

    reason::Change raiseMaxHp(int amount);
    /// Current HP rises along with the maximum.
    reason::Change raiseBothHp(int amount);
    /// Says whether maximum HP is now above the threshold.
    bool passes(const Threshold& threshold) const;

    /// Gives it a level and, if that is enough for its next form, that form. Without a new form the
    /// limit can refuse the level, and then the answer is false.
    bool levelUp(GainSource source, const LevelLimit& limit);
    /// The last step of every level-up.
    void cutToCeiling();
    /// The monster, with no more HP than the product follows.
    Monster finish();
};

/// A limit that comes from the base level, kept within the game's bounds.
LevelLimit withinBounds(const LevelLimit& limit, const GrowthRules& rules);

/// NetHack's limit, given what it would be for a kill before any bound or exception.
LevelLimit classicLimitOf(const Species& species, GainSource source, LevelLimit byKills,
                          const GrowthRules& rules);

inline LevelLimit limitByBaseLevel(const Species& species, const GrowthRules& rules)
{
    return {rules.plainCapOf(species.baseLevel), LevelLimit::Basis::BaseLevel, species.baseLevel,
            rules.capRatio()};
}

/// Raises a limit to the base level of the form that kills lead to, if that is higher.
LevelLimit upToNextForm(const LevelLimit& limit, const Monster& monster, const Game& game);

inline bool isOnHomePlane(const Monster& monster, const Species& species)
{
    return monster.onHomePlane && species.is(Trait::HasHomePlane);
}

} // namespace grownups
