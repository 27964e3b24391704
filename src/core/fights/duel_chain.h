#pragma once

#include "core/fights/duel.h"
#include "core/fights/routine_odds.h"

#include <map>

namespace grownups {

/// How one side may start a duel. All have one level, and the odds add up to 1.
using VitalsOdds = std::map<Vitals, double>;

int mostHpIn(const VitalsOdds& starts);

/// The states of a duel and the moves between them, laid out for speed.
///
/// The pet's states lie in *lanes*. Within a lane they differ only in HP, so a blow shifts a whole
/// stretch of the lane at once. A *row* is one lane together with one state of the foe.
struct DuelChain {
    static constexpr int dead = -1;

    struct Lane {
        int size() const { return static_cast<int>(hp.size()); }

        std::vector<double> hp;   ///< For each place.
        bool regenerates = false; ///< Each turn then moves the pet one place up.
    };

    /// One outcome of the pet's routine. It is the same for every place in a lane.
    struct Strike {
        int foe = dead;
        int recoil = 0; ///< The HP that it costs the pet.
        RoutineEnd end = RoutineEnd::Miss;
        double odds = 0;
    };

    using Routine = std::vector<Strike>;

    /// One outcome of the foe's routine that the pet survives.
    struct Wound {
        int lane = 0;
        int shift = 0;  ///< The pet moves down by so many places.
        int recoil = 0; ///< The foe does by so many states, unless this is `dead`.
        bool knocksAway = false;
        std::vector<double> odds; ///< For each place that the pet starts from.
    };

    struct Answer {
        std::vector<Wound> wounds;
        std::vector<double> deaths; ///< For each place.
    };

    struct Row {
        int firstWilling = 0; ///< At a lower place the pet breaks off.
        std::size_t routine = 0;
        std::size_t answer = 0;
    };

    struct PetStart {
        int lane = 0;
        int place = 0;
        double odds = 0;
    };

    std::int64_t states() const;
    int rowAt(int foe, int lane) const { return foe * static_cast<int>(lanes.size()) + lane; }
    int foeOf(int row) const { return row / static_cast<int>(lanes.size()); }
    int laneOf(int row) const { return row % static_cast<int>(lanes.size()); }
    const Lane& laneAt(int lane) const { return lanes[static_cast<std::size_t>(lane)]; }
    int placesIn(int row) const { return laneAt(laneOf(row)).size(); }
    const Row& movesFrom(int row) const { return rows[static_cast<std::size_t>(row)]; }
    /// A row has a routine and an answer only if the pet fights at some place in it.
    bool hasFight(int row) const { return movesFrom(row).firstWilling < placesIn(row); }
    const Routine& routineFrom(int row) const { return routines[movesFrom(row).routine]; }
    const Answer& answerFrom(int row) const { return answers[movesFrom(row).answer]; }

    /// If set, a place is not the pet's HP but the number of answers that it has taken. The first
    /// lane then has the pet that fights on, and the second the one that will break off.
    bool countsAnswers = false;
    std::vector<Lane> lanes;
    /// For each state of the foe, the one that it is in after a turn's healing.
    std::vector<int> healedFoes;
    std::vector<Routine> routines;
    std::vector<Answer> answers;
    std::vector<Row> rows; ///< By the foe's state, and then by lane.
    std::vector<PetStart> petStarts;
    std::map<int, double> foeStarts;
};

/// Finds the moves by running the routine's own rule. A series of blows may be cut short where its
/// chance is negligible.
DuelChain chainOf(const Duel& duel, const VitalsOdds& pet, const VitalsOdds& foe, double negligible,
                  Budget& budget);

} // namespace grownups
