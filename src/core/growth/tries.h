#pragma once

#include "core/growth/growth.h"
#include "core/growth/inputs.h"
#include "core/odds/distribution.h"

namespace grownups {

/// How one event fell when it was tried again and again on the same monster.
struct TryTally {
    struct Try {
        int total = 0; ///< Its dice added up.
        bool gainsLevel = false;
        bool isEntered = false;
    };

    std::vector<Try> tries;
    Distribution exactOdds; ///< Of each total.

    int count() const { return static_cast<int>(tries.size()); }
    int levelUps() const;
    int entered() const;
    /// With counts in place of odds.
    Distribution totals() const;
};

/// The sides of the event's die, if one die alone decides its gain. Only then can a real die stand
/// in for it.
std::optional<int> sidesOfOnlyDie(const Monster& monster, const Event& event, const Game& game);

/// Each try has luck of its own, so that more tries never change the earlier ones. Faces that were
/// entered for another die are left out.
TryTally tallyOf(const Tries& tries, Random luck, const Monster& monster, const Event& event,
                 const Game& game);

/// Both add as many as there is room for. Faces of a real die replace those of any other.
void addRolled(Tries& tries, int count);
void addEntered(Tries& tries, const std::vector<int>& faces, int sides);

} // namespace grownups
