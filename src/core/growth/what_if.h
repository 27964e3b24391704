#pragma once

#include "core/body/verdicts.h"
#include "core/forecast/victims.h"
#include "core/growth/family_line.h"
#include "core/growth/game_overview.h"

namespace grownups {

struct WhatIfRequest {
    std::shared_ptr<const GameOverview> overview;
    std::shared_ptr<const GameOverview> unedited; ///< Null without what-ifs.
    ChosenForm chosen;
    SpeciesId inspected{};
    Prey prey;
    BodySetting body;

    bool operator==(const WhatIfRequest&) const = default;
};

/// What the what-ifs did to one family: the chosen one if they touch it, or else the first they do.
struct WhatIfEffects {
    struct Side {
        Cap cap;
        std::optional<double> kills; ///< The mean, from a typical first form to the goal.
    };

    SpeciesId edited{}; ///< The edited species of that family that matters most now.
    SpeciesId firstForm{};
    /// The last form, or else the edited one, if it is reached on both sides and the kills to it
    /// differ. Otherwise the kills are those to the cap.
    std::optional<SpeciesId> goal;
    Side before;
    Side after;
    int changedVerdicts = 0; ///< Of the Body page's, for the edited species.
    // Counted over all species, and only where rules are edited.
    int movedCaps = 0;
    int movedHp = 0; ///< At the cap.
};

/// Nothing without what-ifs.
std::optional<WhatIfEffects> effectsOf(const WhatIfRequest& request,
                                       const Progress& progress = neverStop);

} // namespace grownups
