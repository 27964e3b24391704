#include "core/forecast/kill_odds.h"

#include "core/forecast/chain_odds.h"
#include "core/forecast/kill_graph.h"
#include "core/growth/caps.h"

namespace grownups {
namespace {

class OddsOnOnePath final : public KillOdds
{
public:
    OddsOnOnePath(const MonsterOdds& starts, const Prey& prey, const Game& game, Tails tails)
        : m_chain(starts, prey, game), m_odds(m_chain, starts, tails)
    {
    }

    bool advance() override { return m_odds.advance(); }
    bool isSettled() const override { return m_odds.isSettled(); }
    void forEachRun(const RunVisitor& visit) const override { m_odds.forEachRun(visit); }

private:
    KillChain m_chain;
    ChainOdds m_odds;
};

class OddsOnAnyPaths final : public KillOdds
{
public:
    OddsOnAnyPaths(const MonsterOdds& starts, const Prey& prey, const Game& game, Tails tails)
        : m_prey(prey),
          m_game(game),
          m_graph(prey, game),
          m_odds(m_graph, starts),
          m_negligible(negligibleFor(tails))
    {
    }

    bool advance() override
    {
        return m_odds.advance([this](std::size_t, double odds) { return odds >= m_negligible; });
    }

    bool isSettled() const override
    {
        return std::ranges::none_of(m_odds.possible(), [this](const KillGraph::Move& state) {
            return killsChangeIt(m_prey, m_graph.monsterAt(state.to), m_game);
        });
    }

    void forEachRun(const RunVisitor& visit) const override
    {
        for (const KillGraph::Move& state : m_odds.possible()) {
            visit(m_graph.monsterAt(state.to), std::span(&state.odds, 1));
        }
    }

private:
    const Prey& m_prey;
    const Game& m_game;
    KillGraph m_graph;
    GraphOdds m_odds;
    double m_negligible;
};

} // namespace

std::unique_ptr<KillOdds> KillOdds::of(const MonsterOdds& starts, const Prey& prey,
                                       const Game& game, Tails tails)
{
    if (!starts.empty() && keepsToOnePath(starts.begin()->first, game.rules)) {
        return std::make_unique<OddsOnOnePath>(starts, prey, game, tails);
    }
    return ofAnyPaths(starts, prey, game, tails);
}

std::unique_ptr<KillOdds> KillOdds::ofAnyPaths(const MonsterOdds& starts, const Prey& prey,
                                               const Game& game, Tails tails)
{
    return std::make_unique<OddsOnAnyPaths>(starts, prey, game, tails);
}

void KillOdds::advanceBy(int kills, const Progress& progress)
{
    for (int kill = 0; kill < kills && advance(); ++kill) {
        checkIn(progress, static_cast<double>(kill) / kills);
    }
}

MonsterOdds KillOdds::byMonster() const
{
    MonsterOdds all;
    forEachRun([&all](Monster monster, std::span<const double> run) {
        for (const double odds : run) {
            if (odds > 0) {
                all[monster] += odds;
            }
            monster.hp = ++monster.maxHp;
        }
    });
    return all;
}

} // namespace grownups
