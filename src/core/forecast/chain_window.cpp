#include "core/forecast/chain_window.h"

#include "core/forecast/kill_graph.h"

namespace grownups {

namespace {

/// The states of its level and the next, the lowest first, and after them all that they lead to.
ChainWindow windowOnGraph(const ForecastQuery& query, const Game& game)
{
    constexpr std::size_t mostRows = 60;
    KillGraph graph(query.prey, game);
    const auto rankOf = [&graph](std::size_t state) {
        const Monster monster = graph.monsterAt(state);
        return std::tuple(monster.dead, monster.level, monster.maxHp, state);
    };
    using Rank = decltype(rankOf(0));
    const std::size_t start = graph.stateOf(query.start);
    std::set<Rank> rows;
    std::set<Rank> beyond{rankOf(start)};
    while (!beyond.empty() && rows.size() < mostRows) {
        const auto [isDead, level, maxHp, state] = *beyond.begin();
        if (state != start && (isDead || level > query.start.level + 1)) {
            break;
        }
        rows.insert(beyond.extract(beyond.begin()));
        for (const KillGraph::Move& move : graph.movesFrom(state)) {
            if (!rows.contains(rankOf(move.to))) {
                beyond.insert(rankOf(move.to));
            }
        }
    }

    std::map<std::size_t, std::size_t> places;
    ChainWindow window;
    for (const std::set<Rank>* part : {&rows, &beyond}) {
        for (const auto& [isDead, level, maxHp, state] : *part) {
            places[state] = window.states.size();
            window.states.push_back({graph.monsterAt(state), {}});
        }
    }
    for (const auto& [isDead, level, maxHp, state] : rows) {
        for (const KillGraph::Move& move : graph.movesFrom(state)) {
            window.states[places.at(state)].moves.push_back({places.at(move.to), move.odds});
        }
    }
    window.current = places.at(start);
    return window;
}

} // namespace

double ChainWindow::State::oddsTo(std::size_t place) const
{
    const auto move = std::ranges::find(moves, place, &KillChain::Move::to);
    return move == moves.end() ? 0 : move->odds;
}

ChainWindow chainWindowOf(const ForecastQuery& query, const Game& game)
{
    if (!keepsToOnePath(query.start, game.rules)) {
        return windowOnGraph(query, game);
    }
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
