#pragma once

#include "core/body/inputs.h"
#include "core/growth/game_overview.h"
#include "core/scenario/species_finder.h"

namespace grownups {

/// What decided a verdict.
enum class VerdictReason : std::uint8_t {
    Size,       ///< Its size alone; what that means depends on the question.
    Trait,      ///< It has the verdict's trait.
    LacksTrait, ///< It lacks that trait, which is always the shape of a person.
    SlipsOut,
    BreaksOut,
    Fits,
    HumanoidOfMiddleSize,
    WrongKind, ///< No saddle is made for its symbol.
    Rideable,
    Corrodes,
    SlithersAndSlim,
    Load,
    BiggerThanEngulfer,
    Sokoban,
    Nothing, ///< No exception applies.
    Weightless,
    StrongAndLight,
    Weight,
    Nymph,
    SturdyForm, ///< A hero in it carries a little more than in their own.
    WholeBuild, ///< Its load comes from its weight, strength and shape together.
    NoHumanShape,
    WearsNothing, ///< No armor is made for its symbol.
    FitsAnyWearer,
    CloakSize,
    HasAHead,
    NotModelled,
};

struct Verdict {
    int value = 0; ///< An amount, or 1 for yes.
    VerdictReason reason = VerdictReason::Nothing;
    Trait trait{};
    bool isAtCeiling = false; ///< The amount can be no higher.

    bool isKnown() const { return reason != VerdictReason::NotModelled; }
    bool isYes() const { return value != 0; }
};

/// The what-ifs with their species looked up.
struct BodySetting {
    BodyInputs inputs;
    std::optional<Species> engulfer;

    bool operator==(const BodySetting&) const = default;

    /// What a hero in their own form carries.
    int heroCapacity() const { return 25 * (inputs.strength + inputs.constitution) + 50; }
};

inline constexpr int humanWeight = 1450;
inline constexpr int greatestCarryLimit = 1000;
inline constexpr int heaviestLoadInGaps = 600;

/// What a strong monster of a human's weight carries, if it has this species' build.
int fullLoadOf(const Species& species);

/// The game's own number for a size: 0 to 4, and 7 for gigantic.
int numberOf(Size size);
/// By this engulfer, or with null by one that is big enough.
bool canBeEngulfed(const Species& species, const Species* engulfer, const BodyRules& rules);
BodySetting bodySettingOf(const BodyInputs& inputs, const SpeciesFinder& finder);
Verdict verdictOn(BodyQuestion question, const Species& species, const BodyRules& rules,
                  const BodySetting& setting = {});

} // namespace grownups
