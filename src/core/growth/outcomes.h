#pragma once

#include "core/growth/growth.h"

namespace grownups {

struct Outcome {
    Monster monster;
    Fraction odds;
};

/// Every result of one event, equal ones merged, the lowest first. All deaths are one, and last.
std::vector<Outcome> outcomesOf(const Monster& monster, const Event& event, const Game& game);

/// A roll that the user can choose, or a run of rolls with one result.
struct RollOption {
    Range total;      ///< The faces, added up; 0 where the event rolls nothing.
    ChosenRoll faces; ///< One way to roll it.
    Monster result;   ///< With the least healing, which has a die of its own.
    Fraction odds;

    bool operator==(const RollOption&) const = default;
};

/// One option for each total, except that a large die's equal results share one. A kill of two
/// credits has one for each result.
std::vector<RollOption> rollOptionsOf(const Monster& monster, const Event& event, const Game& game);

} // namespace grownups
