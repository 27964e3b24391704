#include "core/forecast/chain_window.h"

#include "core/forecast/kill_graph.h"

#include <numeric>

namespace grownups {

namespace {

/// The states of the span, the lowest first, and after them all that they lead to.
ChainWindow windowOnGraph(const ForecastQuery& query, const Game& game, ChainSpan span)
{
    constexpr std::size_t mostRows = 60;
    KillGraph graph(query.prey, game);
    const auto rankOf = [&graph](std::size_t state) {
        const Monster monster = graph.monsterAt(state);
        return std::tuple(monster.dead, monster.level, monster.maxHp, state);
    };
    using Rank = decltype(rankOf(0));
    const std::size_t start = graph.stateOf(query.start.likeliest());
    std::set<Rank> rows;
    std::set<Rank> beyond{rankOf(start)};
    while (!beyond.empty() && rows.size() < mostRows) {
        const auto [isDead, level, maxHp, state] = *beyond.begin();
        if (state != start
            && (isDead || level > query.start.likeliest().level + static_cast<int>(span))) {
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

ChainWindow windowOnPath(const ForecastQuery& query, const Game& game, ChainSpan span)
{
    const KillChain chain(query.start.likeliest(), query.prey, game);
    // With one start, the rungs are in the order in which it climbs them.
    const KillChain::Rung& top =
        chain.rungs()[std::min(static_cast<std::size_t>(span), chain.rungs().size() - 1)];
    ChainWindow window{.current = chain.stateOf(query.start.likeliest())};
    for (std::size_t state = 0; state <= top.last(); ++state) {
        ChainWindow::State& shown = window.states.emplace_back(
            ChainWindow::State{chain.monsterAt(state), chain.movesFrom(state)});
        for (KillChain::Move& move : shown.moves) {
            move.to = std::min(move.to, top.last() + 1);
        }
    }
    if (top.exit > top.last()) {
        window.states.push_back({chain.monsterAt(top.exit), {}});
    }
    return window;
}

ChainWindow wholeWindowOf(const ForecastQuery& query, const Game& game, ChainSpan span)
{
    ChainWindow window = keepsToOnePath(query.start.likeliest(), game.rules)
                             ? windowOnPath(query, game, span)
                             : windowOnGraph(query, game, span);
    for (std::size_t place = 0; ChainWindow::State & state : window.states) {
        if (state.moves.empty()) {
            state.moves = {{place, 1}};
            state.isEnd = true;
        }
        ++place;
    }
    return window;
}

/// Moves the monster along these rolls. False if one of them is no move of the window.
bool walk(ChainWindow& window, std::span<const PastRoll> rolls)
{
    for (const PastRoll& roll : rolls) {
        const std::vector<KillChain::Move>& moves = window.states[window.current].moves;
        const auto made = std::ranges::find_if(moves, [&](const KillChain::Move& move) {
            const Monster& next = window.states[move.to].monster;
            return next.level == roll.after.level && next.maxHp == roll.after.maxHp
                   && next.dead == roll.after.dead;
        });
        if (made == moves.end()) {
            return false;
        }
        window.walked.push_back({std::exchange(window.current, made->to), made->to, roll.face});
    }
    return true;
}

} // namespace

double ChainWindow::State::oddsTo(std::size_t place) const
{
    const auto move = std::ranges::find(moves, place, &KillChain::Move::to);
    return move == moves.end() ? 0 : move->odds;
}

double ChainWindow::State::oddsInAll() const
{
    return std::transform_reduce(moves.begin(), moves.end(), 0.0, std::plus(),
                                 std::mem_fn(&KillChain::Move::odds));
}

ChainWindow chainWindowOf(const ForecastQuery& query, const Game& game, const ChainRequest& request)
{
    if (!request.trail.empty()) {
        const auto first =
            std::ranges::find(request.trail, request.trail.back().before.level,
                              [](const PastRoll& roll) { return roll.before.level; });
        ForecastQuery earlier = query;
        earlier.start = first->before;
        // A potion, or a kill with another die, may have taken it where no arrow leads.
        if (ChainWindow window = wholeWindowOf(earlier, game, request.span);
            walk(window, {first, request.trail.end()})) {
            return window;
        }
    }
    return wholeWindowOf(query, game, request.span);
}

} // namespace grownups
