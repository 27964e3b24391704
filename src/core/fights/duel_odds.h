#pragma once

#include "core/fights/duel_chain.h"

namespace grownups {

/// How a duel ends and how long it takes.
struct DuelOdds {
    double of(DuelEnd end) const { return ends.at(indexOf(end)); }
    /// Nothing if it never wins.
    std::optional<double> meanHpLeft() const;

    void add(DuelEnd end, double odds) { ends.at(indexOf(end)) += odds; }
    void add(const DuelOdds& other, double weight);
    /// With chances that add up to 1.
    DuelOdds normalised() const;

    std::array<double, enumCount<DuelEnd>> ends{};
    double meanBouts = 0;
    double meanTurns = 0;
    double hpLeftSum = 0; ///< The pet's HP after each win, times its chance.
};

/// How closely to work a duel out.
struct Precision {
    double tolerance = 1e-13;
    DuelLimits limits;
    int samples = 10'000;       ///< How many duels are rolled in place of one that has more states.
    bool needsOnlyEnds = false; ///< The means may then be left at 0.
};

/// Carries the odds forward, until less than the tolerance is left. Throws OverBudget.
DuelOdds solveDuel(const Duel& duel, const VitalsOdds& pet, const VitalsOdds& foe,
                   const Precision& precision = {}, const Progress& progress = neverStop);

DuelOdds sampleDuels(const Duel& duel, const VitalsOdds& pet, const VitalsOdds& foe, int samples,
                     Random luck, const Progress& progress = neverStop);

} // namespace grownups
