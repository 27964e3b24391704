#include "core/forecast/chain_odds.h"

namespace grownups {

namespace {

/// Smaller odds are dropped. Near a double's own limit arithmetic is a hundred times slower.
constexpr double negligible = 1e-280;

} // namespace

ChainOdds::ChainOdds(const KillChain& chain, const MonsterOdds& starts)
    : m_chain(chain), m_odds(chain.size()), m_next(chain.size()), m_begin(chain.size())
{
    for (const auto& [monster, odds] : starts) {
        const std::size_t state = chain.stateOf(monster);
        m_odds[state] += odds;
        m_begin = std::min(m_begin, state);
        m_end = std::max(m_end, state + 1);
    }
}

void ChainOdds::advance()
{
    std::size_t begin = m_chain.size();
    std::size_t end = 0;
    const auto reach = [&](std::size_t first, std::size_t last) {
        begin = std::min(begin, first);
        end = std::max(end, last + 1);
    };
    m_moved = false;
    forEach([&](const KillChain::Rung& rung, std::size_t state, double odds) {
        if (odds < negligible) {
            return;
        }
        const std::span<const double> faces = m_chain.facesOf(rung);
        const std::size_t room = rung.last() - state;
        if (faces.empty() || (room == 0 && rung.exit == state)) {
            m_next[state] += odds;
            reach(state, state);
            return;
        }
        m_moved = true;
        const std::size_t gains = std::min(room, faces.size());
        for (std::size_t face = 0; face < gains; ++face) {
            m_next[state + 1 + face] += odds * faces[face];
        }
        if (gains > 0) {
            reach(state + 1, state + gains);
        }
        if (room < faces.size()) {
            m_next[rung.exit] += odds * m_chain.oddsAbove(rung, room);
            reach(rung.exit, rung.exit);
        }
    });
    for (std::size_t state = m_begin; state < m_end; ++state) {
        m_odds[state] = 0;
    }
    m_odds.swap(m_next);
    m_begin = begin;
    m_end = end;
}

void ChainOdds::advance(int kills)
{
    for (int kill = 0; kill < kills && m_moved; ++kill) {
        advance();
    }
}

bool ChainOdds::isSettled() const
{
    bool settled = true;
    const KillChain::Rung* checked = nullptr;
    forEach([&](const KillChain::Rung& rung, std::size_t, double) {
        if (settled && std::exchange(checked, &rung) != &rung) {
            const Monster next = m_chain.monsterAt(rung.exit);
            settled = next.level == rung.top.level && next.species == rung.top.species;
        }
    });
    return settled;
}

MonsterOdds ChainOdds::byMonster() const
{
    MonsterOdds all;
    forEach([&](const KillChain::Rung&, std::size_t state, double odds) {
        all[m_chain.monsterAt(state)] += odds;
    });
    return all;
}

} // namespace grownups
