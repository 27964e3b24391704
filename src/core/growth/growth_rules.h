#pragma once

#include "core/enum_words.h"
#include "core/odds/fraction.h"
#include "core/range.h"

#include <string>
#include <vector>

namespace grownups {

/// What a kill gives. Each is a GrowthStrategy.
enum class GrowthKind : std::uint8_t {
    Rolls,         ///< A roll of a die that grows with the victim, as in NetHack.
    WorthyVictims, ///< A small fixed gain if the victim is strong enough, as in dNetHack.
    Credits,       ///< Credits toward a par, as in FIQHack.
};

template <>
inline constexpr auto enumWords<GrowthKind> =
    std::to_array<std::string_view>({"rolls", "worthy-victims", "credits"});

/// The numbers and switches of the growth rule. Their values are in each game's rules.json.
struct GrowthRules {
    GrowthKind kind = GrowthKind::Rolls;

    int hpPerLevel = 1; ///< The threshold is this times the level.
    int hpPerLevelOnHomePlane = 1;
    int levelZeroThreshold = 1;
    int hpCeiling = hpRange.max; ///< The product's own limit stands for no ceiling.
    bool ceilingSparesUniques = false;

    int levelLimitPercent = 100; ///< Of the base level.
    int lowestLevelLimit = 0;
    int highestLevelLimit = 0;
    int playerMonsterLevelLimit = 0;
    bool formsFixSex = false; ///< An always-male or always-female form changes the monster's sex.
    bool formsBarSex = false; ///< Such a form is closed to the other sex.
    /// One that is not tame gains a level from every kill, and a form with every level.
    bool untamedGrowOnEveryKill = false;

    int magicDieSides = 1;
    int magicBonusSides = 0; ///< A second die added to a magical gain, if not 0.
    /// A pet gains from wraith corpses until it is this far above its base level.
    int wraithHeadroom = levelRange.max;
    bool untamedHaveWraithLimit = false;
    bool jellyFeedsBees = false;
    bool thrownPotionsWork = false; ///< So even a monster that drinks none can gain from them.

    // Only where victims must be worthy.
    int worthDieSides = 1;    ///< Two such dice are added to the victim's level.
    int lastGrowingLevel = 0; ///< Nothing changes a monster above it.
    int magicLevelLimit = 0;
    bool largeDiceGainMore = false;
    bool beastMasteryHelps = false;

    // Only with credits. A level's step is the species' rate, times half of the level's factor.
    int earlyStepFactor = 1;
    int middleStepFactor = 1;
    int firstMiddleLevel = 1;
    int firstLateLevel = 1;
    int levelZeroNeed = 1;
    int parCeilingPercent = 100;

    // The exceptions to "a pet eats a wraith corpse if it eats meat".
    std::vector<std::string> alsoEatWraiths;
    std::vector<std::string> refuseWraiths;
    std::string symbolsThatRefuseWraiths;

    Fraction capRatio() const { return {levelLimitPercent, 100}; }
    /// The limit that a base level gives, before any bound or exception.
    int plainCapOf(int baseLevel) const { return baseLevel * levelLimitPercent / 100; }
    bool hasCeiling() const { return hpCeiling < hpRange.max; }
    bool capDependsOnVictims() const { return kind == GrowthKind::WorthyVictims; }
};

enum class Skill : std::uint8_t { Unskilled, Basic, Skilled, Expert };

template <>
inline constexpr auto enumWords<Skill> =
    std::to_array<std::string_view>({"unskilled", "basic", "skilled", "expert"});

/// What the hero and the dungeon bring to a game. The user sets these like rules, but a game with
/// other circumstances is still the same game.
struct Circumstances {
    int healerBonus = 0; ///< For a Healer's pets.
    Skill beastMastery = Skill::Unskilled;
    int insight = 0;
    bool oneCredit = false; ///< Kills are made with missiles, rays or elemental blows.
    bool untamed = false;   ///< Typical monsters and newborns are no pets.
};

} // namespace grownups
