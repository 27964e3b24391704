#pragma once

#include "core/games/game.h"
#include "core/growth/events.h"
#include "core/growth/monster.h"
#include "core/growth/reason.h"
#include "core/odds/dice.h"

namespace grownups {

/// The highest base level of all but the great demons, whose base stands for their HP.
inline constexpr int highestOrdinaryLevel = 49;

/// The victims by which the HP at a cap is stated, where that depends on them, and mean kills where
/// no scenario says who the victims are.
inline constexpr int usualVictimLevel = 5;

struct Successor {
    SpeciesId form;
    Condition condition;
};

std::optional<Successor> successorOf(const Species& species, Sex sex, GainSource source,
                                     const Game& game);

/// Whether it takes its next form with any level-up, and gets one from every kill.
inline bool growsOnEveryKill(const Monster& monster, const GrowthRules& rules)
{
    return rules.untamedGrowOnEveryKill && !monster.tame;
}

/// Whether wraith corpses stop working some way above its base level.
inline bool hasWraithLimit(const Monster& monster, const event::Wraith& wraith,
                           const GrowthRules& rules)
{
    return wraith.petLimit.value_or(monster.tame || rules.untamedHaveWraithLimit);
}

Threshold thresholdOf(const Monster& monster, const Game& game);
LevelLimit levelLimitOf(const Monster& monster, GainSource source, const Game& game);

/// The growth rule, which models the games' `grow_up`. It adds its steps to `reasons`, if given.
/// The dead stay as they are.
Monster play(const Monster& monster, const Event& event, const Game& game, Dice& dice,
             Reasons* reasons = nullptr);

} // namespace grownups
