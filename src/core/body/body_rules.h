#pragma once

namespace grownups {

/// How a game treats size and shape. The defaults are NetHack 3.4.3's.
struct BodyRules {
    bool wrappingFitsHumanoids = false; ///< From small to huge, not only where a cloak fits.
    bool corrodersPassBars = false;     ///< And the unsolid.
    bool metalEatersPassBars = false;
    bool shapeExcusesSizeInGaps = false;
    bool phasersIgnoreGaps = false;
    bool engulferMustBeAsBig = false;
    bool clingersNeverFall = false; ///< In place of the species that are marked as never falling.
    bool heroCarriesAtLeastOne = false;
    bool plainAttacksGiveExperience = true; ///< And so do empty attack slots.
    bool clonesGiveLess = false;            ///< Less experience, and no death drop.
    bool borrowed = false; ///< The game's own rules are not modelled; these are 3.6.7's.
};

} // namespace grownups
