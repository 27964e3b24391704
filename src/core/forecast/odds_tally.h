#pragma once

#include "core/forecast/kill_chain.h"

#include <utility>

namespace grownups {

/// Adds up odds by the state that they lead to. A forecast does this millions of times, so each
/// state has its own place, and only those that were reached are visited again.
class OddsTally
{
public:
    void add(std::size_t state, double odds)
    {
        if (state >= m_sums.size()) {
            m_sums.resize(2 * state + 1);
        }
        if (m_sums[state] == 0) {
            m_reached.push_back(state);
        }
        m_sums[state] += odds;
    }

    /// Empties the tally into `moves`: each state that has odds, in the order first reached.
    void takeInto(std::vector<KillChain::Move>& moves)
    {
        moves.clear();
        moves.reserve(m_reached.size());
        for (const std::size_t state : m_reached) {
            if (const double odds = std::exchange(m_sums[state], 0); odds > 0) {
                moves.push_back({state, odds});
            }
        }
        m_reached.clear();
    }

private:
    std::vector<double> m_sums;
    std::vector<std::size_t> m_reached;
};

} // namespace grownups
