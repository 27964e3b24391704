#include "core/fights/duel_odds.h"

#include "core/fights/healing_foe.h"
#include "core/fights/row_solver.h"
#include "core/fights/turn_solver.h"

#include <numeric>

namespace grownups {

std::optional<double> DuelOdds::meanHpLeft() const
{
    return of(DuelEnd::Win) > 0 ? std::optional(hpLeftSum / of(DuelEnd::Win)) : std::nullopt;
}

void DuelOdds::add(const DuelOdds& other, double weight)
{
    for (const DuelEnd end : allOf<DuelEnd>()) {
        add(end, weight * other.of(end));
    }
    meanBouts += weight * other.meanBouts;
    meanTurns += weight * other.meanTurns;
    hpLeftSum += weight * other.hpLeftSum;
}

DuelOdds DuelOdds::normalised() const
{
    // Dividing, unlike multiplying by the inverse, makes a certainty exactly 1.
    const double total = std::accumulate(ends.begin(), ends.end(), 0.0);
    DuelOdds scaled{ends, meanBouts / total, meanTurns / total, hpLeftSum / total};
    for (double& odds : scaled.ends) {
        odds /= total;
    }
    return scaled;
}

DuelOdds solveDuel(const Duel& duel, const VitalsOdds& pet, const VitalsOdds& foe,
                   const Precision& precision, const Progress& progress)
{
    Budget budget(progress, precision.limits);
    const DuelChain chain = chainOf(duel, pet, foe, precision.tolerance / 10, budget);
    std::optional<DuelOdds> odds = solveByRows(chain, duel, precision, progress);
    if (!odds && precision.needsOnlyEnds) {
        odds = endsAgainstHealingFoe(chain, duel, precision.tolerance, progress);
    }
    return (odds ? *odds : solveByTurns(chain, duel, precision, progress)).normalised();
}

DuelOdds sampleDuels(const Duel& duel, const VitalsOdds& pet, const VitalsOdds& foe, int samples,
                     Random luck, const Progress& progress)
{
    RolledChances dice(luck.fork(0));
    DuelOdds tally;
    for (int sample = 0; sample < samples; ++sample) {
        checkIn(progress, static_cast<double>(sample) / samples);
        const Vitals petStart = drawnFrom(pet, luck.uniform());
        const RolledDuel rolled = rollDuel(duel, petStart, drawnFrom(foe, luck.uniform()), dice);
        tally.add(rolled.end, 1);
        tally.meanBouts += rolled.bouts;
        tally.meanTurns += rolled.turns;
        tally.hpLeftSum += rolled.end == DuelEnd::Win ? rolled.pet.hp : 0;
    }
    return tally.normalised();
}

} // namespace grownups
