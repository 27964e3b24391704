#pragma once

#include "core/games/game_id.h"

#include <optional>
#include <string>
namespace grownups {

struct RuleOwner {
    GameId id;
    std::string title;
};

/// How a game treats size and shape.
struct BodyRules {
    bool wrappingFitsHumanoids = false; ///< From small to huge, not only where a cloak fits.
    bool corrodersPassBars = false;     ///< And the unsolid.
    bool metalEatersPassBars = false;
    bool shapeExcusesSizeInGaps = false;
    bool phasersIgnoreGaps = false;
    bool engulferMustBeAsBig = false;
    bool clingersNeverFall = false; ///< In place of the species that are marked as never falling.
    bool heroCarriesAtLeastOne = false;
    bool plainAttacksGiveExperience = false; ///< And so do empty attack slots.
    bool clonesGiveLess = false;             ///< Less experience, and no death drop.

    /// Set where the game's own rules are not modelled, and these are another game's.
    std::optional<RuleOwner> borrowedFrom;
};

} // namespace grownups
