#pragma once

#include "core/gremlins/division.h"
#include "core/gremlins/gremlin_setup.h"
#include "core/gremlins/light.h"

namespace grownups {

/// A colony at the end of one turn.
class Colony
{
public:
    /// A gremlin between two divisions. Each division ends one and begins two, so they form a tree.
    struct Member {
        Monster monster; ///< As it is now, or was when it divided or died.
        int number = 0;  ///< The gremlin's own, from 1, which it keeps as a parent.
        int began = 0;
        std::size_t parent = none;
        std::size_t children = none; ///< The parent's next stretch; the clone's follows it.
        bool isClone = false;
        bool blind = false;

        bool hasDivided() const { return children != none; }
    };

    /// What happened in the last turn.
    struct News {
        int divisions = 0;
        int kills = 0;
        int levels = 0;
        int deaths = 0;
        int dried = 0;
        int hurtByLight = 0; ///< Those that it killed included.
    };

    static constexpr std::size_t none = static_cast<std::size_t>(-1);
    /// Keeps a colony that dies as fast as it breeds from filling memory.
    static constexpr int mostEverBorn = 20'000;

    Colony(GremlinSetup setup, const ColonyInputs& inputs, Random luck);

    /// Each gremlin heals, may kill, then may divide. Then comes any light set for this turn.
    void step();

    int turn() const { return m_turn; }
    int population() const { return static_cast<int>(m_living.size()); }
    int everBorn() const { return m_everBorn; }
    int fountains() const { return m_fountains; }
    const News& news() const { return m_news; }
    const GremlinSetup& setup() const { return m_setup; }
    const ColonyInputs& inputs() const { return m_inputs; }
    /// The founders come first.
    const std::vector<Member>& tree() const { return m_tree; }
    /// Places in the tree, the oldest gremlin first.
    const std::vector<std::size_t>& living() const { return m_living; }

private:
    void hunt(Monster& monster, Random luck);
    bool divide(std::size_t place);
    void shine();
    void hurt(Member& gremlin, const Light& light, Random luck);

    GremlinSetup m_setup;
    ColonyInputs m_inputs;
    Random m_luck;
    int m_turn = 0;
    int m_everBorn = 0;
    int m_fountains;
    News m_news;
    std::vector<Member> m_tree;
    std::vector<std::size_t> m_living;
};

/// The HP that it heals in a turn, at some times the game's own rate.
Fraction healingOf(const Monster& monster, int times, const Game& game);

/// Gives it what that rate comes to in this turn.
void heal(Monster& monster, int turn, int times, const Game& game);

/// The luck of one of a seed's colonies. It is apart from the luck of every history.
Random luckOfColony(std::uint32_t seed, int number);

} // namespace grownups
