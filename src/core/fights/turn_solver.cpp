#include "core/fights/turn_solver.h"

#include "core/fights/duel_walk.h"

#include <cmath>

namespace grownups {

namespace {

/// Odds for all the states of a chain. Few rows hold any at one time, and only in a short stretch,
/// so it remembers where.
class Layer
{
public:
    explicit Layer(const DuelChain& chain)
    {
        std::size_t size = 0;
        m_rows.reserve(chain.rows.size());
        for (int row = 0; row < std::ssize(chain.rows); ++row) {
            m_rows.push_back({size});
            size += static_cast<std::size_t>(chain.placesIn(row));
        }
        m_odds.resize(size);
    }

    void add(const Flow& flow)
    {
        if (flow.stretch.odds.empty()) {
            return;
        }
        Row& row = m_rows[static_cast<std::size_t>(flow.row)];
        const int first = flow.stretch.first - flow.shift;
        if (row.end == 0) {
            m_used.push_back(flow.row);
            row.first = first;
        }
        row.first = std::min(row.first, first);
        row.end = std::max(row.end, flow.stretch.end() - flow.shift);
        flow.addTo(m_odds.data() + row.offset);
    }

    /// Hands over each row that holds anything, and is then empty.
    template <class Take>
    void drain(Take take)
    {
        for (const int number : m_used) {
            Row& row = m_rows[static_cast<std::size_t>(number)];
            const std::span odds(m_odds.data() + row.offset + row.first,
                                 static_cast<std::size_t>(row.end - row.first));
            take(number, Stretch{row.first, odds});
            std::ranges::fill(odds, 0);
            row.end = 0;
        }
        m_used.clear();
    }

private:
    struct Row {
        std::size_t offset = 0;
        int first = 0;
        int end = 0; ///< 0 while it is empty.
    };

    std::vector<double> m_odds;
    std::vector<Row> m_rows;
    std::vector<int> m_used;
};

class TurnSolver
{
public:
    TurnSolver(const DuelChain& chain, const Duel& duel, const Precision& precision,
               const Progress& progress)
        : m_chain(chain),
          m_duel(duel),
          m_tolerance(precision.tolerance),
          m_hesitates(duel.oddsOfHesitating().toDouble()),
          m_walk(chain, precision, progress),
          m_fresh(newLayer()),
          m_answered(newLayer()),
          m_nextFresh(newLayer()),
          m_nextAnswered(newLayer()),
          m_provoked(newLayer()),
          m_resting(newLayer())
    {
    }

    DuelOdds solve()
    {
        m_walk.start([this](const Flow& flow) { m_fresh.add(flow); });
        double left = 1;
        for (int turn = 1; turn <= longestDuel && left >= m_tolerance; ++turn) {
            // What is left shrinks by about the same factor in each turn.
            m_walk.report(std::max(std::log(left) / std::log(m_tolerance),
                                   static_cast<double>(turn) / longestDuel));
            m_walk.odds().meanTurns += left;
            const MovesInTurn moves =
                movesInTurn(m_duel.pet.species->speed, turn, m_duel.game->rules.fights);
            for (int move = 0; move < moves.possibleMoves(); ++move) {
                makeMove(moves.oddsOf(move), move + 1 == moves.possibleMoves());
            }
            left = endTurn();
        }
        m_walk.odds().add(DuelEnd::Undecided, left >= m_tolerance ? left : 0);
        return m_walk.odds();
    }

private:
    /// Checks in first, since clearing the layers of a vast chain takes a while.
    Layer newLayer()
    {
        m_walk.report(0);
        return Layer(m_chain);
    }

    /// A move that the pet gets with these odds. After the turn's last, it no longer matters
    /// whether the foe has answered.
    void makeMove(double odds, bool isLast)
    {
        Layer& fresh = isLast ? m_resting : m_nextFresh;
        Layer& answered = isLast ? m_resting : m_nextAnswered;
        m_fresh.drain(
            [&](int row, const Stretch& stretch) { move(row, stretch, odds, fresh, m_provoked); });
        m_answered.drain(
            [&](int row, const Stretch& stretch) { move(row, stretch, odds, answered, answered); });
        m_provoked.drain([&](int row, const Stretch& stretch) {
            fresh.add({row, stretch, 1 - oddsOfAnswering.toDouble()});
            m_walk.answer(row, stretch, [&](const Flow& flow, bool knocksAway) {
                (knocksAway ? m_resting : answered).add(flow);
            });
        });
        std::swap(m_fresh, m_nextFresh);
        std::swap(m_answered, m_nextAnswered);
    }

    void move(int row, const Stretch& all, double odds, Layer& afterMiss, Layer& afterHit)
    {
        if (odds < 1) {
            m_resting.add({row, all, 1 - odds});
        }
        const Stretch willing = m_walk.breakOff(row, all, odds);
        if (willing.odds.empty() || odds == 0) {
            return;
        }
        if (m_hesitates > 0) {
            afterMiss.add({row, willing, odds * m_hesitates});
        }
        m_walk.strike(row, willing, odds * (1 - m_hesitates),
                      [&](const Flow& flow, RoutineEnd end) {
                          Layer& inReach = end == RoutineEnd::Hit ? afterHit : afterMiss;
                          (end == RoutineEnd::KnockedAway ? m_resting : inReach).add(flow);
                      });
    }

    /// Heals both, drops the odds that are too small to matter, and returns what is left.
    double endTurn()
    {
        double left = 0;
        m_resting.drain([&](int row, const Stretch& all) {
            const Stretch stretch = all.trimmed(m_walk.negligible());
            left += stretch.total();

            const int lane = m_chain.laneOf(row);
            const int healed = m_chain.rowAt(
                m_chain.healedFoes[static_cast<std::size_t>(m_chain.foeOf(row))], lane);
            const int unhurt = m_chain.laneAt(lane).regenerates ? m_chain.placesIn(row) - 1 : 0;
            m_fresh.add({healed, stretch.below(unhurt), 1, -1});
            m_fresh.add({healed, stretch.from(unhurt)});
        });
        return left;
    }

    const DuelChain& m_chain;
    const Duel& m_duel;
    double m_tolerance;
    double m_hesitates;
    DuelWalk m_walk;

    // Where a duel can stand within a turn.
    Layer m_fresh; ///< The foe has not yet answered.
    Layer m_answered;
    Layer m_nextFresh; ///< The same two, after the move that is being made.
    Layer m_nextAnswered;
    Layer m_provoked; ///< The foe has been hit, and may answer.
    Layer m_resting;  ///< The pet has no more moves.
};

} // namespace

DuelOdds solveByTurns(const DuelChain& chain, const Duel& duel, const Precision& precision,
                      const Progress& progress)
{
    return TurnSolver(chain, duel, precision, progress).solve();
}

} // namespace grownups
