#include "core/pets/unseen_kills.h"

#include "core/forecast/kill_graph.h"

namespace grownups {

std::optional<UnseenKills> fewestKillsUntil(const StateTest& fits, const StateTest& isOnTheWay,
                                            const MonsterOdds& starts, const Prey& prey,
                                            const Game& game)
{
    // A state that comes round again cannot lead anywhere sooner than it did the first time. So
    // each is followed only once, which loses none of the shortest ways.
    KillGraph graph(prey, game);
    GraphOdds odds(graph, starts);
    std::set<std::size_t> followed;
    const auto goesOn = [&](std::size_t state, double /*chance*/) {
        const Monster monster = graph.monsterAt(state);
        return !monster.dead && isOnTheWay(monster) && followed.insert(state).second;
    };
    for (int kills = 1; kills <= mostUnseenKills && odds.advance(goesOn); ++kills) {
        MonsterOdds fitting;
        for (const auto& [state, chance] : odds.possible()) {
            if (const Monster monster = graph.monsterAt(state); !monster.dead && fits(monster)) {
                fitting[monster] += chance;
            }
        }
        if (!fitting.empty()) {
            return UnseenKills{kills, std::move(fitting)};
        }
    }
    return std::nullopt;
}

} // namespace grownups
