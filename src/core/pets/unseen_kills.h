#pragma once

#include "core/forecast/victims.h"
#include "core/growth/possible_states.h"

#include <functional>

namespace grownups {

using StateTest = std::function<bool(const Monster&)>;

inline constexpr int mostUnseenKills = 500;

struct UnseenKills {
    int kills = 0;
    MonsterOdds fitting; ///< The states that fit after them. Their odds are not scaled.
};

/// The fewest kills after which some living state fits. The search gives up once a kill reaches no
/// new state that `isOnTheWay`, since later ones could only repeat what it has seen.
std::optional<UnseenKills> fewestKillsUntil(const StateTest& fits, const StateTest& isOnTheWay,
                                            const MonsterOdds& starts, const Prey& prey,
                                            const Game& game);

} // namespace grownups
