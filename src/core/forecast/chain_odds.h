#pragma once

#include "core/forecast/kill_odds.h"
#include "core/progress.h"

#include <utility>

namespace grownups {

/// The odds of each state of a chain, moved on kill by kill.
class ChainOdds
{
public:
    ChainOdds(const KillChain& chain, const MonsterOdds& starts, Tails tails = Tails::Whole);

    /// False if the kill changed nothing.
    bool advance();

    /// No odds are left: they have all been taken.
    bool isEmpty() const { return m_begin >= m_end; }
    /// No further kill changes any monster's level or form.
    bool isSettled() const;
    double take(std::size_t state) { return std::exchange(m_odds[state], 0); }
    void forEachRun(const KillOdds::RunVisitor& visit) const;

private:
    /// Calls `visit(rung, begin, end)` for the states of each rung that may have odds.
    template <class Visitor>
    void forEachRung(Visitor visit) const
    {
        const auto rungs = m_chain.rungs();
        for (std::size_t index = isEmpty() ? rungs.size() : m_chain.rungOf(m_begin);
             index < rungs.size() && rungs[index].first < m_end; ++index) {
            const KillChain::Rung& rung = rungs[index];
            visit(rung, std::max(m_begin, rung.first), std::min(m_end, rung.last() + 1));
        }
    }

    /// Calls `visit(rung, state, odds)` for each state that is possible.
    template <class Visitor>
    void forEach(Visitor visit) const
    {
        forEachRung([&](const KillChain::Rung& rung, std::size_t begin, std::size_t end) {
            for (std::size_t state = begin; state < end; ++state) {
                if (m_odds[state] > 0) {
                    visit(rung, state, m_odds[state]);
                }
            }
        });
    }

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
};

} // namespace grownups
