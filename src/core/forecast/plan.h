#pragma once

#include "core/forecast/kills_to_goal.h"
#include "core/growth/caveats.h"
#include "core/progress.h"

namespace grownups {

/// Where a plan leads. Its odds of finishing, dying and stalling add up to 1.
struct PlanOutcome {
    Distribution kills; ///< In all its steps, where it finishes.
    MonsterOdds ends;   ///< Where it finishes.
    double dead = 0;
    double stalled = 0;      ///< A step's goal is out of reach.
    bool isCutShort = false; ///< A step of more kills than are listed has counted as stalled.
    std::optional<Caveat> caveat;

    double finished() const { return kills.total(); }
    double meanOf(int Monster::*figure) const;
    std::optional<Monster> likeliestEnd() const;
};

/// What a plan takes from the page around it.
struct PlanSetting {
    Prey prey;
    int heroLevel = 1;

    Goal target; ///< Made definite for the plan's start.

    bool operator==(const PlanSetting&) const = default;
};

PlanOutcome outcomeOf(const Plan& plan, const PossibleStates& start, const PlanSetting& setting,
                      const Game& game, const Progress& progress = neverStop);

/// A pet eats no corpse that is older than this many turns.
inline constexpr int turnsThatACorpseKeeps = 49;

/// Two ways to the same target with one wraith corpse.
struct NowOrLater {
    Plan now;   ///< It eats the corpse first.
    Plan later; ///< The corpse gives it the last level.
};

/// Nothing unless the target is at least two levels away, since the plans would not differ, and the
/// game lets this monster eat a wraith.
std::optional<NowOrLater> nowOrLater(const Goal& target, const Monster& start, const Game& game);

} // namespace grownups
