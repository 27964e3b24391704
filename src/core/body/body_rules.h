#pragma once

#include "core/species/species.h"

namespace grownups {

/// How a game treats size and shape, and what a kill is worth.
struct BodyRules {
    enum class Build : std::uint8_t {
        Classic,  ///< Armor needs hands, and loads go by weight.
        Tailored, ///< Armor has a size and a shape, and loads go by weight twice over.
    };
    enum class Wrapping : std::uint8_t { AsCloak, Humanoids, AnyWearer };
    /// Which forms with a nymph's symbol let a hero carry the most.
    enum class Nymphs : std::uint8_t { All, Females, None };

    Build build = Build::Classic;
    Wrapping wrapping = Wrapping::AsCloak;
    bool slitherersSlipOut = false;
    std::string symbolsWithoutArmor;
    std::string saddleSymbols;

    WordSet<Damage> damageThatPassesBars;
    bool unsolidPassBars = false;
    bool metalEatersPassBars = false;
    Traits shapesThatFitGaps; ///< Whatever their size.
    bool phasersIgnoreGaps = false;
    bool engulferMustBeAsBig = false;
    bool clingersNeverFall = false; ///< In place of the species that are marked as never falling.

    Nymphs nymphsCarryMost = Nymphs::All;
    int heroCarryFactor = 1;
    bool heroCarriesAtLeastOne = false;

    int attackSlots = 0;
    bool plainAttacksGiveExperience = false; ///< And so do empty attack slots.
    WordSet<Damage> alsoWorthDouble;         ///< Twice the level, as fire is.
    bool armorImprovesWithLevel = false;
    bool clonesGiveLess = false; ///< Less experience.
    bool clonesDropNothing = false;
};

template <>
inline constexpr auto enumWords<BodyRules::Build> =
    std::to_array<std::string_view>({"classic", "tailored"});
template <>
inline constexpr auto enumWords<BodyRules::Wrapping> =
    std::to_array<std::string_view>({"as-cloak", "humanoids", "any-wearer"});
template <>
inline constexpr auto enumWords<BodyRules::Nymphs> =
    std::to_array<std::string_view>({"all", "females", "none"});

} // namespace grownups
