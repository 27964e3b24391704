#pragma once

#include "core/growth/caveats.h"
#include "core/growth/family_line.h"
#include "core/growth/outcomes.h"
#include "core/growth/staircase.h"
#include "core/scenario/results.h"

namespace grownups {

/// Where kills will take the monster on show.
struct GrowthOutlook {
    Family family;
    Cap cap;
    std::optional<Monster> nextForm;
    double progress = 0;
    std::vector<Stair> staircase;
    /// The stairs below its start, as a typical monster of the family's first form climbs them.
    std::vector<Stair> lowerStairs;
    std::optional<int> capOnPrey; ///< Only where the victims stop it short of its cap.
};

GrowthOutlook outlookOf(const Results& results, const Prey& prey = {});

/// The event that the user has set up but not yet played.
struct NextEventPreview {
    std::shared_ptr<const GameOverview> overview;
    Monster before;
    std::vector<RollOption> rolls;
    std::optional<Caveat> caveat;
    std::optional<Event> event; ///< Nothing if there is nobody to kill.
};

NextEventPreview previewNextEvent(const Results& results, const std::optional<Event>& event);

} // namespace grownups
