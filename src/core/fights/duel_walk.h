#pragma once

#include "core/fights/duel_odds.h"
#include "core/fights/stretch.h"

namespace grownups {

/// Odds on their way to a row of a chain.
struct Flow {
    /// `places` are those of the row that it goes to.
    void addTo(double* places) const
    {
        double* target = places + stretch.first - shift;
        factors == nullptr ? stretch.addTo(target, weight)
                           : stretch.addTo(target, weight, *factors);
    }

    int row = 0;
    Stretch stretch;
    double weight = 1;
    int shift = 0;                                ///< It moves down by so many places.
    const std::vector<double>* factors = nullptr; ///< One more weight for each place, if any.
};

/// What all solvers of a chain share. It takes odds through one routine, and adds up the duels that
/// end there. The solver decides when that happens, and where the rest is kept.
class DuelWalk
{
public:
    DuelWalk(const DuelChain& chain, const Precision& precision, const Progress& progress)
        : m_chain(chain),
          m_negligible(precision.tolerance * 1e-4),
          m_additionsLeft(precision.limits.additions),
          m_progress(progress)
    {
    }

    DuelOdds& odds() { return m_odds; }
    /// The odds of one state may be dropped if they are no more than this.
    double negligible() const { return m_negligible; }

    void report(double share)
    {
        m_share = share;
        checkIn(m_progress, share);
    }

    /// Calls `send` with each flow that starts a duel.
    template <class Send>
    void start(Send send) const
    {
        for (const auto& [foe, foeOdds] : m_chain.foeStarts) {
            for (const DuelChain::PetStart& pet : m_chain.petStarts) {
                if (pet.odds > 0) {
                    send(Flow{m_chain.rowAt(foe, pet.lane), {pet.place, {&pet.odds, 1}}, foeOdds});
                }
            }
        }
    }

    /// The pet gets a move with this chance. Returns the part of the stretch where it fights on.
    Stretch breakOff(int row, const Stretch& stretch, double chance)
    {
        const int firstWilling = m_chain.movesFrom(row).firstWilling;
        m_odds.add(DuelEnd::BreakOff, chance * stretch.below(firstWilling).total());
        return stretch.from(firstWilling);
    }

    /// The pet makes its routine with this chance. Calls `send` with each flow in which both live,
    /// and how the routine ended.
    template <class Send>
    void strike(int row, const Stretch& stretch, double chance, Send send)
    {
        const int lane = m_chain.laneOf(row);
        const DuelChain::Routine& routine = m_chain.routineFrom(row);
        const double total = stretch.total();
        m_odds.meanBouts += chance * total;
        // Strikes of equal recoil lie together.
        int recoil = 0;
        Stretch alive = stretch;
        double dying = 0;
        for (const DuelChain::Strike& strike : routine) {
            if (strike.recoil != recoil) {
                recoil = strike.recoil;
                alive = stretch.from(recoil);
                dying = stretch.below(recoil).total();
            }
            const double weight = chance * strike.odds;
            m_odds.add(DuelEnd::Die, weight * dying);
            if (alive.odds.empty()) {
                continue;
            }
            if (strike.foe == DuelChain::dead) {
                const double wins = dying > 0 ? alive.total() : total;
                m_odds.add(DuelEnd::Win, weight * wins);
                m_odds.hpLeftSum +=
                    weight * (alive.weighed(m_chain.laneAt(lane).hp) - recoil * wins);
            } else {
                send(Flow{m_chain.rowAt(strike.foe, lane), alive, weight, recoil}, strike.end);
            }
        }
        count(routine.size() * stretch.odds.size());
    }

    /// The foe has been hit, and may answer. Calls `send` with each flow in which it does and both
    /// live, and whether the pet is knocked away.
    template <class Send>
    void answer(int row, const Stretch& stretch, Send send)
    {
        constexpr double weight = oddsOfAnswering.toDouble();
        const DuelChain::Answer& answer = m_chain.answerFrom(row);
        const int foe = m_chain.foeOf(row);
        m_odds.add(DuelEnd::Die, weight * stretch.weighed(answer.deaths));
        for (const DuelChain::Wound& wound : answer.wounds) {
            if (wound.recoil == DuelChain::dead) {
                m_odds.add(DuelEnd::Outlast, weight * stretch.weighed(wound.odds));
                continue;
            }
            const Stretch alive =
                stretch.within(wound.shift, m_chain.laneAt(wound.lane).size() + wound.shift);
            if (!alive.odds.empty()) {
                send(Flow{m_chain.rowAt(foe - wound.recoil, wound.lane), alive, weight, wound.shift,
                          &wound.odds},
                     wound.knocksAway);
            }
        }
        count(answer.wounds.size() * stretch.odds.size());
    }

private:
    /// Keeps to the budget. One turn of a vast duel is too long to go without checking in.
    void count(std::size_t work)
    {
        constexpr std::size_t workBetweenCheckIns = 1U << 22U;
        m_work += work;
        if (m_work > workBetweenCheckIns) {
            m_additionsLeft -= static_cast<std::int64_t>(std::exchange(m_work, 0));
            if (m_additionsLeft < 0) {
                throw OverBudget();
            }
            checkIn(m_progress, m_share);
        }
    }

    const DuelChain& m_chain;
    double m_negligible;
    std::int64_t m_additionsLeft;
    const Progress& m_progress;
    DuelOdds m_odds;
    double m_share = 0;
    std::size_t m_work = 0;
};

} // namespace grownups
