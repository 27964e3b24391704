#include "core/fights/row_order.h"

namespace grownups {

namespace {

/// Lets a pass through all the rows be cancelled.
void checkInAt(int row, const Progress& progress)
{
    constexpr int rowsBetweenCheckIns = 256;
    if (row % rowsBetweenCheckIns == 0) {
        checkIn(progress, 0);
    }
}

/// Calls `visit` with each row that one routine leads to, perhaps more than once. A hit that does
/// no damage leads to its own row, since the foe answers there. A miss is left out.
template <class Visit>
void forEachRowAfter(const DuelChain& chain, int row, Visit visit)
{
    if (!chain.hasFight(row)) {
        return;
    }
    const int foe = chain.foeOf(row);
    const int lane = chain.laneOf(row);
    for (const DuelChain::Strike& strike : chain.routineFrom(row)) {
        if (strike.foe != DuelChain::dead && (strike.foe != foe || strike.end == RoutineEnd::Hit)) {
            visit(chain.rowAt(strike.foe, lane));
        }
    }
    for (const DuelChain::Wound& wound : chain.answerFrom(row).wounds) {
        if (wound.recoil != DuelChain::dead && (wound.recoil != 0 || wound.lane != lane)) {
            visit(chain.rowAt(foe - wound.recoil, wound.lane));
        }
    }
}

struct RowOrder {
    /// Each after all that lead to it. Those in or behind a loop are missing.
    std::vector<int> rows;
    int longestPath = 0; ///< The most rows that one duel can pass through.
};

RowOrder sortRows(const DuelChain& chain, const Progress& progress)
{
    const int count = static_cast<int>(chain.rows.size());
    std::vector<int> waysIn(chain.rows.size());
    for (int row = 0; row < count; ++row) {
        checkInAt(row, progress);
        forEachRowAfter(chain, row, [&](int next) { ++waysIn[static_cast<std::size_t>(next)]; });
    }
    RowOrder order;
    for (int row = 0; row < count; ++row) {
        if (waysIn[static_cast<std::size_t>(row)] == 0) {
            order.rows.push_back(row);
        }
    }
    for (std::size_t done = 0; done < order.rows.size(); ++order.longestPath) {
        for (const std::size_t ready = order.rows.size(); done < ready; ++done) {
            checkInAt(order.rows[done], progress);
            forEachRowAfter(chain, order.rows[done], [&](int next) {
                if (--waysIn[static_cast<std::size_t>(next)] == 0) {
                    order.rows.push_back(next);
                }
            });
        }
    }
    return order;
}

/// The least chance that one turn takes the duel out of its row.
double leastOddsOfLeaving(const DuelChain& chain, const Duel& duel, const Progress& progress)
{
    double least = 1;
    for (int row = 0; row < std::ssize(chain.rows); ++row) {
        checkInAt(row, progress);
        if (chain.hasFight(row)) {
            const int foe = chain.foeOf(row);
            double leaves = 0;
            for (const DuelChain::Strike& strike : chain.routineFrom(row)) {
                leaves += strike.foe == foe ? 0 : strike.odds;
            }
            least = std::min(least, leaves);
        }
    }
    return least * duel.oddsOfHesitating().complement().toDouble()
           * std::min(duel.pet.species->speed, pointsPerMove) / pointsPerMove;
}

} // namespace

std::optional<std::vector<int>> orderOfRows(const DuelChain& chain, const Duel& duel,
                                            double tolerance, const Progress& progress)
{
    RowOrder order = sortRows(chain, progress);
    if (order.rows.size() < chain.rows.size()
        || mostOddsOfUndecided(order.longestPath, leastOddsOfLeaving(chain, duel, progress))
               >= tolerance) {
        return std::nullopt;
    }
    return std::move(order.rows);
}

} // namespace grownups
