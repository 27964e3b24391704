#include "core/fights/row_solver.h"

#include "core/fights/duel_walk.h"
#include "core/fights/moments.h"
#include "core/fights/row_order.h"

namespace grownups {

namespace {

/// The ways for a move to leave the foe as it was, without provoking it.
struct Misses {
    double staysInReach = 0;
    double endsTurn = 0;           ///< By knocking the foe away.
    DuelChain::Routine withRecoil; ///< These cost the pet HP, and are in neither figure.
};

Misses missesIn(const DuelChain& chain, int row, double oddsOfHesitating)
{
    Misses misses{oddsOfHesitating};
    if (!chain.hasFight(row)) {
        return misses;
    }
    const int foe = chain.foeOf(row);
    for (DuelChain::Strike strike : chain.routineFrom(row)) {
        if (strike.foe != foe) {
            continue;
        }
        strike.odds *= 1 - oddsOfHesitating;
        if (strike.recoil > 0) {
            misses.withRecoil.push_back(strike);
        } else {
            (strike.end == RoutineEnd::Miss ? misses.staysInReach : misses.endsTurn) += strike.odds;
        }
    }
    return misses;
}

class RowSolver
{
public:
    RowSolver(const DuelChain& chain, const Duel& duel, std::vector<Moment> moments,
              const Precision& precision, const Progress& progress)
        : m_chain(chain),
          m_moments(std::move(moments)),
          m_hesitates(duel.oddsOfHesitating().toDouble()),
          m_walk(chain, precision, progress),
          m_waiting(chain.rows.size()),
          m_provoked(chain.rows.size())
    {
    }

    DuelOdds solve(const std::vector<int>& order)
    {
        m_walk.start([this](const Flow& flow) { add(m_waiting, 0, flow); });
        for (std::size_t done = 0; done < order.size(); ++done) {
            constexpr std::size_t rowsBetweenReports = 64;
            if (done % rowsBetweenReports == 0) {
                m_walk.report(static_cast<double>(done) / static_cast<double>(order.size()));
            }
            answerIn(order[done]);
            moveIn(order[done]);
        }
        return m_walk.odds();
    }

private:
    /// The odds in one row, by moment and then by place. Empty while it has none.
    using RowOdds = std::vector<double>;

    void add(std::vector<RowOdds>& rows, std::size_t moment, const Flow& flow) const
    {
        RowOdds& odds = rows[static_cast<std::size_t>(flow.row)];
        if (odds.empty()) {
            odds.resize(m_moments.size() * static_cast<std::size_t>(m_chain.placesIn(flow.row)));
        }
        flow.addTo(&odds[moment * (odds.size() / m_moments.size())]);
    }

    /// Calls `take` with each moment that has odds worth following, and their stretch.
    template <class Take>
    void forEachMoment(const RowOdds& odds, Take take) const
    {
        const std::size_t places = odds.size() / m_moments.size();
        for (std::size_t moment = 0; moment < m_moments.size(); ++moment) {
            const Stretch stretch =
                Stretch{0, std::span(odds).subspan(moment * places, places)}.trimmed(
                    m_walk.negligible());
            if (!stretch.odds.empty()) {
                take(moment, stretch);
            }
        }
    }

    void answerIn(int row)
    {
        const RowOdds odds = std::exchange(m_provoked[static_cast<std::size_t>(row)], {});
        forEachMoment(odds, [&](std::size_t now, const Stretch& stretch) {
            const Moment& moment = m_moments[now];
            if (moment.hasAnswered) {
                add(m_waiting, moment.next, {row, stretch});
                return;
            }
            add(m_waiting, moment.next, {row, stretch, 1 - oddsOfAnswering.toDouble()});
            m_walk.answer(row, stretch, [&](const Flow& flow, bool knocksAway) {
                add(m_waiting, knocksAway ? moment.nextTurn : moment.nextIfAnswered, flow);
            });
        });
    }

    void moveIn(int row)
    {
        RowOdds visits = std::exchange(m_waiting[static_cast<std::size_t>(row)], {});
        if (visits.empty()) {
            return;
        }
        addMisses(row, visits);
        forEachMoment(visits, [&](std::size_t now, const Stretch& stretch) {
            const Moment& moment = m_moments[now];
            m_walk.odds().meanTurns += moment.startsTurn ? stretch.total() : 0;
            const Stretch willing = m_walk.breakOff(row, stretch, moment.odds);
            if (willing.odds.empty()) {
                return;
            }
            m_walk.strike(row, willing, moment.odds * (1 - m_hesitates),
                          [&](const Flow& flow, RoutineEnd end) {
                              if (end == RoutineEnd::Hit) {
                                  add(m_provoked, now, flow);
                              } else if (flow.row != row) {
                                  add(m_waiting, moment.after(end), flow);
                              }
                          });
        });
    }

    /// Adds the odds that stay in this row by a miss, however often. A miss never raises the pet's
    /// place, so one pass from the highest place down finds them all.
    void addMisses(int row, RowOdds& odds) const
    {
        const Misses misses = missesIn(m_chain, row, m_hesitates);
        const IdleMoves fighting(m_moments, misses.staysInReach, misses.endsTurn);
        const IdleMoves refusing(m_moments, 0, 0);
        const int places = m_chain.placesIn(row);
        const auto oddsAt = [&](std::size_t moment, int place) -> double& {
            return odds[moment * static_cast<std::size_t>(places)
                        + static_cast<std::size_t>(place)];
        };
        std::vector<double> visits(m_moments.size());
        for (int place = places - 1; place >= 0; --place) {
            for (std::size_t now = 0; now < visits.size(); ++now) {
                visits[now] = oddsAt(now, place);
            }
            if (std::ranges::max(visits) <= m_walk.negligible()) {
                continue;
            }
            const bool isWilling = place >= m_chain.movesFrom(row).firstWilling;
            (isWilling ? fighting : refusing).addUp(visits);
            for (std::size_t now = 0; now < visits.size(); ++now) {
                oddsAt(now, place) = visits[now];
                const Moment& moment = m_moments[now];
                for (const DuelChain::Strike& miss : misses.withRecoil) {
                    if (isWilling && place >= miss.recoil) {
                        oddsAt(moment.after(miss.end), place - miss.recoil) +=
                            visits[now] * moment.odds * miss.odds;
                    }
                }
            }
        }
    }

    const DuelChain& m_chain;
    std::vector<Moment> m_moments;
    double m_hesitates;
    DuelWalk m_walk;
    std::vector<RowOdds> m_waiting;  ///< For the pet's next move.
    std::vector<RowOdds> m_provoked; ///< For the foe's answer to the move at that moment.
};

} // namespace

std::optional<DuelOdds> solveByRows(const DuelChain& chain, const Duel& duel,
                                    const Precision& precision, const Progress& progress)
{
    if (duel.pet.is(Trait::Regenerates) || duel.foe.is(Trait::Regenerates)) {
        return std::nullopt;
    }
    // Going by rows may hold two odds for each state and moment, and going by turns holds six for
    // each state. So with three moments a state, it needs no more memory than the largest duel that
    // any budget allows by turns.
    constexpr std::int64_t momentsWithinBudget = 3;
    std::vector<Moment> moments = momentsOf(duel);
    if (std::ssize(moments) * chain.states() > momentsWithinBudget * DuelLimits().states) {
        return std::nullopt;
    }
    const std::optional<std::vector<int>> order =
        orderOfRows(chain, duel, precision.tolerance, progress);
    if (!order) {
        return std::nullopt;
    }
    return RowSolver(chain, duel, std::move(moments), precision, progress).solve(*order);
}

} // namespace grownups
