#include "core/fights/duel_solver.h"

#include <cmath>
#include <numeric>
#include <span>

namespace grownups {

namespace {

/// The odds of some neighbouring places in one row.
struct Stretch {
    int end() const { return first + static_cast<int>(odds.size()); }
    /// Its part that lies within these places.
    Stretch within(int from, int to) const
    {
        const int start = std::clamp(from, first, end());
        const int stop = std::clamp(to, start, end());
        return {start, odds.subspan(static_cast<std::size_t>(start - first),
                                    static_cast<std::size_t>(stop - start))};
    }
    Stretch from(int place) const { return within(place, end()); }
    Stretch below(int place) const { return within(first, place); }
    double total() const { return std::reduce(odds.begin(), odds.end()); }
    /// Each place's odds times its factor, added up.
    double weighed(const std::vector<double>& factors) const
    {
        return std::transform_reduce(odds.begin(), odds.end(), factors.begin() + first, 0.0);
    }

    int first = 0;
    std::span<const double> odds;
};

/// Odds for all the states of a chain. Few rows hold any at one time, and only in a short stretch,
/// so it remembers where.
class Layer
{
public:
    explicit Layer(const DuelChain& chain)
    {
        std::size_t size = 0;
        m_rows.reserve(chain.rows.size());
        for (std::size_t row = 0; row < chain.rows.size(); ++row) {
            m_rows.push_back({size});
            size += chain.lanes[row % chain.lanes.size()].hp.size();
        }
        m_odds.resize(size);
    }

    /// Adds a stretch, moved down by so many places.
    void add(int row, const Stretch& stretch, int shift, double weight)
    {
        double* target = open(row, stretch, shift);
        for (std::size_t place = 0; place < stretch.odds.size(); ++place) {
            target[place] += weight * stretch.odds[place];
        }
    }

    /// The same with a factor for each place that it comes from.
    void add(int row, const Stretch& stretch, int shift, double weight,
             const std::vector<double>& factors)
    {
        double* target = open(row, stretch, shift);
        const double* factor = factors.data() + stretch.first;
        for (std::size_t place = 0; place < stretch.odds.size(); ++place) {
            target[place] += weight * factor[place] * stretch.odds[place];
        }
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

    double* open(int number, const Stretch& stretch, int shift)
    {
        if (stretch.odds.empty()) {
            return m_odds.data();
        }
        Row& row = m_rows[static_cast<std::size_t>(number)];
        const int first = stretch.first - shift;
        if (row.end == 0) {
            m_used.push_back(number);
            row.first = first;
        }
        row.first = std::min(row.first, first);
        row.end = std::max(row.end, stretch.end() - shift);
        return m_odds.data() + row.offset + first;
    }

    std::vector<double> m_odds;
    std::vector<Row> m_rows;
    std::vector<int> m_used;
};

class Solver
{
public:
    Solver(const DuelChain& chain, const Duel& duel, const Precision& precision,
           const Progress& progress)
        : m_chain(chain),
          m_duel(duel),
          m_tolerance(precision.tolerance),
          m_additionsLeft(precision.limits.additions),
          m_progress(progress),
          m_lanes(static_cast<int>(chain.lanes.size())),
          m_hesitates(duel.oddsOfHesitating().toDouble()),
          m_fresh(chain),
          m_answered(m_fresh),
          m_nextFresh(m_fresh),
          m_nextAnswered(m_fresh),
          m_provoked(m_fresh),
          m_resting(m_fresh)
    {
    }

    DuelOdds solve()
    {
        for (const auto& [foe, foeOdds] : m_chain.foeStarts) {
            for (const DuelChain::PetStart& pet : m_chain.petStarts) {
                m_fresh.add(rowAt(foe, pet.lane), {pet.place, {&pet.odds, pet.odds > 0 ? 1U : 0U}},
                            0, foeOdds);
            }
        }
        double left = 1;
        for (int turn = 1; turn <= longestDuel && left >= m_tolerance; ++turn) {
            // What is left shrinks by about the same factor in each turn.
            m_share = std::max(std::log(left) / std::log(m_tolerance),
                               static_cast<double>(turn) / longestDuel);
            checkIn(m_progress, m_share);
            m_odds.meanTurns += left;
            const auto [sure, oddsOfOneMore] =
                movesInTurn(m_duel.pet.species->speed, turn, m_duel.game->rules.fights);
            const int moves = std::max(1, sure + (oddsOfOneMore.isZero() ? 0 : 1));
            for (int move = 1; move <= moves; ++move) {
                makeMove(move <= sure ? 1 : oddsOfOneMore.toDouble(), move == moves);
            }
            left = endTurn();
        }
        m_odds.add(DuelEnd::Undecided, left >= m_tolerance ? left : 0);
        return m_odds;
    }

private:
    int rowAt(int foe, int lane) const { return foe * m_lanes + lane; }
    const DuelChain::Row& rowOf(int row) const
    {
        return m_chain.rows[static_cast<std::size_t>(row)];
    }
    const DuelChain::Lane& laneAt(int lane) const
    {
        return m_chain.lanes[static_cast<std::size_t>(lane)];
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
            fresh.add(row, stretch, 0, 1 - oddsOfAnswering.toDouble());
            answer(row, stretch, answered);
        });
        std::swap(m_fresh, m_nextFresh);
        std::swap(m_answered, m_nextAnswered);
    }

    void move(int row, const Stretch& all, double odds, Layer& afterMiss, Layer& afterHit)
    {
        if (odds < 1) {
            m_resting.add(row, all, 0, 1 - odds);
        }
        const DuelChain::Row& moves = rowOf(row);
        m_odds.add(DuelEnd::BreakOff, odds * all.below(moves.firstWilling).total());
        const Stretch willing = all.from(moves.firstWilling);
        if (willing.odds.empty() || odds == 0) {
            return;
        }
        if (m_hesitates > 0) {
            afterMiss.add(row, willing, 0, odds * m_hesitates);
            odds *= 1 - m_hesitates;
        }
        const int lane = row % m_lanes;
        const double total = willing.total();
        m_odds.meanBouts += odds * total;
        for (const DuelChain::Strike& strike : m_chain.routines[moves.routine]) {
            const double weight = odds * strike.odds;
            const Stretch alive = willing.from(strike.recoil);
            if (strike.recoil > willing.first) {
                m_odds.add(DuelEnd::Die, weight * willing.below(strike.recoil).total());
            }
            if (strike.foe == DuelChain::dead) {
                const double wins = strike.recoil > willing.first ? alive.total() : total;
                m_odds.add(DuelEnd::Win, weight * wins);
                m_odds.hpLeftSum +=
                    weight * (alive.weighed(laneAt(lane).hp) - strike.recoil * wins);
            } else {
                Layer& inReach = strike.end == RoutineEnd::Hit ? afterHit : afterMiss;
                (strike.end == RoutineEnd::KnockedAway ? m_resting : inReach)
                    .add(rowAt(strike.foe, lane), alive, strike.recoil, weight);
            }
        }
        count(m_chain.routines[moves.routine].size() * willing.odds.size());
    }

    void answer(int row, const Stretch& stretch, Layer& answered)
    {
        constexpr double weight = oddsOfAnswering.toDouble();
        const DuelChain::Answer& moves = m_chain.answers[rowOf(row).answer];
        const int foe = row / m_lanes;
        m_odds.add(DuelEnd::Die, weight * stretch.weighed(moves.deaths));
        for (const DuelChain::Wound& wound : moves.wounds) {
            if (wound.recoil == DuelChain::dead) {
                m_odds.add(DuelEnd::Outlast, weight * stretch.weighed(wound.odds));
            } else {
                (wound.knocksAway ? m_resting : answered)
                    .add(rowAt(foe - wound.recoil, wound.lane),
                         stretch.within(wound.shift, laneAt(wound.lane).size() + wound.shift),
                         wound.shift, weight, wound.odds);
            }
        }
        count(moves.wounds.size() * stretch.odds.size());
    }

    /// Heals both, drops the odds that are too small to matter, and returns what is left.
    double endTurn()
    {
        const double negligible = m_tolerance * 1e-4;
        double left = 0;
        m_resting.drain([&](int row, Stretch stretch) {
            const auto matters = [negligible](double odds) { return odds > negligible; };
            const auto first = std::ranges::find_if(stretch.odds, matters);
            const auto end =
                std::find_if(stretch.odds.rbegin(), std::reverse_iterator(first), matters).base();
            stretch = {stretch.first + static_cast<int>(first - stretch.odds.begin()),
                       {first, end}};
            left += stretch.total();

            const int lane = row % m_lanes;
            const int healed =
                rowAt(m_chain.healedFoes[static_cast<std::size_t>(row / m_lanes)], lane);
            const int unhurt = laneAt(lane).regenerates ? laneAt(lane).size() - 1 : 0;
            m_fresh.add(healed, stretch.below(unhurt), -1, 1);
            m_fresh.add(healed, stretch.from(unhurt), 0, 1);
        });
        return left;
    }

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
    const Duel& m_duel;
    double m_tolerance;
    std::int64_t m_additionsLeft;
    const Progress& m_progress;
    int m_lanes;
    double m_hesitates;

    // Where a duel can stand within a turn.
    Layer m_fresh; ///< The foe has not yet answered.
    Layer m_answered;
    Layer m_nextFresh; ///< The same two, after the move that is being made.
    Layer m_nextAnswered;
    Layer m_provoked; ///< The foe has been hit, and may answer.
    Layer m_resting;  ///< The pet has no more moves.

    DuelOdds m_odds;
    double m_share = 0;
    std::size_t m_work = 0;
};

} // namespace

DuelOdds solveChain(const DuelChain& chain, const Duel& duel, const Precision& precision,
                    const Progress& progress)
{
    return Solver(chain, duel, precision, progress).solve();
}

} // namespace grownups
