#pragma once

#include "core/odds/fraction.h"

#include <string>
#include <vector>

namespace grownups {

/// The numbers and switches of the growth rule. Their values are in each game's rules.json.
struct GrowthRules {
    int hpPerLevel = 1; ///< The threshold is this times the level.
    int hpPerLevelOnHomePlane = 1;
    int levelZeroThreshold = 1;
    int hpCeiling = 1;
    int levelLimitPercent = 100; ///< Of the base level.
    int lowestLevelLimit = 0;
    int highestLevelLimit = 0;
    int playerMonsterLevelLimit = 0;
    bool formsFixSex = false; ///< An always-male or always-female form changes the monster's sex.

    int magicDieSides = 1;
    int magicBonusSides = 0; ///< A second die added to a magical gain, if not 0.
    int wraithHeadroom =
        0; ///< A pet gains from wraith corpses until it is this far above its base level.
    bool jellyFeedsBees = false;

    // The exceptions to "a pet eats a wraith corpse if it eats meat".
    std::vector<std::string> alsoEatWraiths;
    std::vector<std::string> refuseWraiths;
    std::string symbolsThatRefuseWraiths;

    Fraction capRatio() const { return {levelLimitPercent, 100}; }
    /// The limit that a base level gives, before any bound or exception.
    int plainCapOf(int baseLevel) const { return baseLevel * levelLimitPercent / 100; }
};

} // namespace grownups
