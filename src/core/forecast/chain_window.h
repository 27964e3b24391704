#pragma once

#include "core/forecast/forecast_query.h"
#include "core/growth/trail.h"

namespace grownups {

/// The part of the chain that is worth drawing: a level or two, and where they lead. The states
/// beyond are made absorbing, so that the part is a whole chain, whose rows all add up to 1.
struct ChainWindow {
    struct State {
        Monster monster;
        std::vector<KillChain::Move> moves; ///< To places in `states`.
        bool isEnd = false;                 ///< The drawing stops here, though the game goes on.

        double oddsTo(std::size_t place) const;
        double oddsInAll() const;
    };

    /// One move that the monster has made.
    struct Step {
        std::size_t from = 0;
        std::size_t to = 0;
        int face = 0;
    };

    std::vector<State> states;
    std::size_t current = 0;
    std::vector<Step> walked;
};

/// Its value is the number of levels after the first.
enum class ChainSpan : std::uint8_t { OneLevel, TwoLevels };

struct ChainRequest {
    ChainSpan span = ChainSpan::TwoLevels;
    std::vector<PastRoll> trail;

    bool operator==(const ChainRequest&) const = default;
};

/// It begins where the monster's trail entered the level of its last move, so that it stands still
/// while the monster walks through it. A followed pet stands on its likeliest state.
ChainWindow chainWindowOf(const ForecastQuery& query, const Game& game,
                          const ChainRequest& request = {});

} // namespace grownups
