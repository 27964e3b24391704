#pragma once

#include "core/forecast/kill_chain.h"
#include "core/progress.h"

#include <utility>

namespace grownups {

/// How far into the unlikely a forecast goes.
enum class Tails : std::uint8_t {
    Whole,
    /// Enough for a mean and for percentiles. Most of a long forecast's work is for odds far
    /// smaller.
    Likely,
};

/// The odds of each state of a chain, moved on kill by kill.
class ChainOdds
{
public:
    ChainOdds(const KillChain& chain, const MonsterOdds& starts, Tails tails = Tails::Whole);

    void advance();
    /// Stops early once nothing changes any more.
    void advance(int kills, const Progress& progress = neverStop);
    /// No odds are left: they have all been taken.
    bool isEmpty() const { return m_begin >= m_end; }
    /// No further kill changes any monster's level or form.
    bool isSettled() const;
    double take(std::size_t state) { return std::exchange(m_odds[state], 0); }
    MonsterOdds byMonster() const;

    /// Calls `visit(rung, state, odds)` for each state that is possible.
    template <class Visitor>
    void forEach(Visitor visit) const
    {
        const auto rungs = m_chain.rungs();
        for (std::size_t index = isEmpty() ? rungs.size() : m_chain.rungOf(m_begin);
             index < rungs.size() && rungs[index].first < m_end; ++index) {
            const KillChain::Rung& rung = rungs[index];
            const std::size_t end = std::min(m_end, rung.last() + 1);
            for (std::size_t state = std::max(m_begin, rung.first); state < end; ++state) {
                if (m_odds[state] > 0) {
                    visit(rung, state, m_odds[state]);
                }
            }
        }
    }

private:
    /// The states of one rung that have odds to pass on.
    struct Sources {
        const KillChain::Rung* rung;
        std::size_t begin;
        std::size_t end;
    };

    void spreadEvenly(const Sources& sources);

    const KillChain& m_chain;
    double m_negligible;
    std::vector<double> m_odds;
    std::vector<double> m_next;
    // Outside these states all odds are 0.
    std::size_t m_begin;
    std::size_t m_end = 0;
    bool m_moved = true;
};

} // namespace grownups
