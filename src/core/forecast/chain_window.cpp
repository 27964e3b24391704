#include "core/forecast/chain_window.h"

namespace grownups {

double ChainWindow::State::oddsTo(std::size_t place) const
{
    const auto move = std::ranges::find(moves, place, &KillChain::Move::to);
    return move == moves.end() ? 0 : move->odds;
}

ChainWindow chainWindowOf(const ForecastQuery& query, const Game& game)
{
    const KillChain chain(query.start, query.prey, game);
    // With one start, the rungs are in the order in which it climbs them.
    const KillChain::Rung& second =
        chain.rungs()[std::min<std::size_t>(1, chain.rungs().size() - 1)];
    ChainWindow window{.current = chain.stateOf(query.start)};
    for (std::size_t state = 0; state <= second.last(); ++state) {
        ChainWindow::State& shown = window.states.emplace_back(
            ChainWindow::State{chain.monsterAt(state), chain.movesFrom(state)});
        for (KillChain::Move& move : shown.moves) {
            move.to = std::min(move.to, second.last() + 1);
        }
    }
    if (second.exit > second.last()) {
        window.states.push_back({chain.monsterAt(second.exit), {}});
    }
    return window;
}

} // namespace grownups
