#pragma once

#include "core/forecast/forecast_query.h"

namespace grownups {

/// The part of the chain that is worth drawing: the monster's level and the next, and where they
/// lead. The monster's own state is the first, unless its HP can fall.
struct ChainWindow {
    struct State {
        Monster monster;
        std::vector<KillChain::Move>
            moves; ///< To places in `states`. Empty for the last ones, which lie beyond.

        double oddsTo(std::size_t place) const;
    };

    std::vector<State> states;
    std::size_t current = 0;
};

ChainWindow chainWindowOf(const ForecastQuery& query, const Game& game);

} // namespace grownups
