#pragma once

#include "core/forecast/goal.h"
#include "core/forecast/victims.h"
#include "core/growth/possible_states.h"

#include <map>
#include <span>

namespace grownups {

/// Whether dice decide only how fast kills move this monster, and never where to. Only then can
/// a KillChain stand in for a KillGraph.
bool keepsToOnePath(const Monster& monster, const RuleSet& rules);

/// The Markov chain of kills on one path: every state that some starts can reach, and the odds
/// between them.
///
/// A kill either raises maximum HP within a *rung*, the states that share a level and a threshold,
/// or passes the threshold. Where that leads is the same from the whole rung, so the growth rule is
/// played once for each rung, and the rest is adding up dice.
class KillChain
{
public:
    struct Rung {
        Monster top; ///< With the most HP that it holds on this rung.
        int lowestHp = 0;
        std::size_t first = 0; ///< The state with the lowest HP; the others follow it.
        std::size_t exit = 0;  ///< The state that passing the threshold leads to.
        std::size_t die = 0;

        std::size_t last() const { return first + static_cast<std::size_t>(top.maxHp - lowestHp); }
    };

    struct Move {
        std::size_t to;
        double odds;
    };

    /// With a goal, the chain ends where that is met, however much further kills would lead.
    KillChain(const MonsterOdds& starts, const Prey& prey, const Game& game,
              const std::optional<Goal>& goal = {});
    KillChain(const Monster& start, const Prey& prey, const Game& game)
        : KillChain(MonsterOdds{{start, 1}}, prey, game)
    {
    }

    std::size_t size() const { return m_rungs.empty() ? 0 : m_rungs.back().last() + 1; }
    std::span<const Rung> rungs() const { return m_rungs; }
    std::size_t rungOf(std::size_t state) const;
    Monster monsterAt(std::size_t state) const;
    /// The monster must be a start, or reachable from one.
    std::size_t stateOf(const Monster& monster) const;

    /// The odds of each gain, from 1. Empty for the dead, and for a pet with nothing to attack.
    std::span<const double> facesOf(const Rung& rung) const { return m_dice[rung.die].faces; }
    /// The odds that a gain is more than this.
    double oddsAbove(const Rung& rung, std::size_t gain) const;
    /// Where one kill can lead, equal moves merged.
    std::vector<Move> movesFrom(std::size_t state) const;

private:
    struct GainDie {
        int highestVictim;
        std::vector<double> faces;
        std::vector<double> above;
    };

    Monster topOf(const Monster& monster) const;
    std::size_t dieFor(const Monster& monster, const Prey& prey, bool stays);

    const Game& m_game;
    std::vector<Rung> m_rungs;
    std::map<Monster, std::size_t> m_rungByTop;
    std::vector<GainDie> m_dice;
};

} // namespace grownups
