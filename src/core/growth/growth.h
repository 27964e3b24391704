#pragma once

#include "core/games/game.h"
#include "core/growth/events.h"
#include "core/growth/monster.h"
#include "core/growth/reason.h"
#include "core/odds/dice.h"

namespace grownups {

/// The highest base level of all but the great demons, whose base stands for their HP.
inline constexpr int highestOrdinaryLevel = 49;

struct Successor {
    SpeciesId form;
    Condition condition;
};

std::optional<Successor> successorOf(const Species& species, Sex sex, GainSource source);
Threshold thresholdOf(const Monster& monster, const Game& game);
LevelLimit levelLimitOf(const Monster& monster, GainSource source, const Game& game);

/// The growth rule, which models the games' `grow_up`. It adds its steps to `reasons`, if given.
/// The dead stay as they are.
Monster play(const Monster& monster, const Event& event, const Game& game, Dice& dice,
             Reasons* reasons = nullptr);

} // namespace grownups
