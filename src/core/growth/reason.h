#pragma once

#include "core/odds/fraction.h"
#include "core/species/species.h"

#include <optional>
#include <variant>

namespace grownups {

/// The maximum HP that a kill must take a monster past for it to gain a level.
struct Threshold {
    enum class Basis : std::uint8_t {
        LevelZero,
        Golem,
        GolemByBase,
        FixedPlusDice,
        Fixed,
        Scaled,
        HomePlane,
        Par,
        Ordinary
    };

    int value = 0;
    Basis basis = Basis::Ordinary;
    int level = 0;
    int perLevel = 0; ///< What the level is multiplied by; against a par, what this level needs.
    int fixed = 0;    ///< The species' fixed HP, or its par.

    bool operator==(const Threshold&) const = default;
};

/// The highest level that a monster keeps without changing form.
struct LevelLimit {
    enum class Basis : std::uint8_t {
        BaseLevel,
        NextForm,
        PlayerMonster,
        Lowest,
        Highest,
        HighestForGreat,
        OwnOfSpecies,
        Insight,
        GreatBase,
        Magic
    };

    int value = 0;
    Basis basis = Basis::BaseLevel;
    int baseLevel = 0;
    Fraction ratio;      ///< To the base level, where that is its basis.
    int healerBonus = 0; ///< The part of the value that a Healer adds.

    bool operator==(const LevelLimit&) const = default;
};

/// Which of a species' three next forms applies.
enum class Condition : std::uint8_t { Always, Female, Magic };
template <>
inline constexpr auto enumWords<Condition> =
    std::to_array<std::string_view>({"always", "female", "magic"});

enum class PolymorphEnd : std::uint8_t {
    NewForm,
    SameForm, ///< It drew its own species.
    Immune,
    Resists,
    Shock,
    KeepsItsForm,
    Shapeshifter, ///< It draws from lists of its own, which are not modelled.
};

/// The steps of an event, as the rules took them. The text layer puts them into words.
namespace reason {

struct Change {
    int from;
    int to;
};

struct KillRoll {
    int victimLevel;
    int face;
};
struct Gain {
    int face;
    Threshold threshold;
    Change maxHp;
};
struct Healing {
    int gain;
    int face;
    Change hp;
};
struct ThresholdHolds {
    int maxHp;
    int threshold;
};
struct ThresholdPassed {
    int maxHp;
    int threshold;
};
struct MagicRoll {
    int face;
    int sides;
    int bonusFace;
    int bonusSides;
    Change maxHp;
};
struct LevelGained {
    int level;
};
struct NextFormAhead {
    SpeciesId form;
};
struct FormChanged {
    SpeciesId form;
    Condition condition;
    bool isEarly = false; ///< Below the form's base level.
};
struct SexChanged {
    Sex sex;
};
struct FormGenocided {
    SpeciesId form;
};
struct HeldAtLimit {
    LevelLimit limit;
    int level;
};
struct HeldAtTopLevel {
};
struct HpTakenBack {
    int maxHp;
};
struct HpCeiling {
    Change maxHp;
};
struct WraithLimitReached {
    int level;
    int baseLevel;
    int headroom;
};
struct JellyRaisesLevel {
    SpeciesId form;
    Change level;
};
struct JellyUseless {
};
struct UntamedAlwaysRises {
};
struct HpAtProductLimit {
};

// Where victims must be worthy.
struct NeverGrows {
};
struct PastGrowing {
    int lastLevel;
};
struct Behind {
    int maxHp;
    int threshold;
    int hitDie;
};
struct Worth {
    int level;
    int victimLevel;
    int healerBonus;
    int sides;
    std::optional<int> roll; ///< Of both dice. None if no roll could change the verdict.
    bool counts;
};
struct FixedGain {
    int hitDie;
    int masteryFactor;
    Threshold threshold;
    Change maxHp;
};
struct HpLostAtLimit {
    int maxHp;
};

// With credits.
struct CreditRoll {
    int number; ///< Which of the kill's credits it is, or 0 if there is only one.
    int victimLevel;
    int sides;
    int face;
};
struct CreditGain {
    int face;
    Threshold threshold;
    Change maxHp;
};
struct StepGain {
    Change maxHp;
};
struct GainAtLimit {
    LevelLimit limit;
    int ceiling;
    Change maxHp;
};
struct ParChanged {
    Change maxHp;
};

// Polymorph and lost levels.
struct Polymorphed {
    PolymorphEnd end;
    Change level;
    Change maxHp;
};
struct Drained {
    bool isFatal;
    Change level;
    Change maxHp;
};
struct ResistsDrain {
};
struct NotModelledHere {
};

} // namespace reason

using Reason = std::variant<
    reason::KillRoll, reason::Gain, reason::Healing, reason::ThresholdHolds,
    reason::ThresholdPassed, reason::MagicRoll, reason::LevelGained, reason::NextFormAhead,
    reason::FormChanged, reason::SexChanged, reason::FormGenocided, reason::HeldAtLimit,
    reason::HeldAtTopLevel, reason::HpTakenBack, reason::HpCeiling, reason::WraithLimitReached,
    reason::JellyRaisesLevel, reason::JellyUseless, reason::UntamedAlwaysRises,
    reason::HpAtProductLimit, reason::NeverGrows, reason::PastGrowing, reason::Behind,
    reason::Worth, reason::FixedGain, reason::HpLostAtLimit, reason::CreditRoll, reason::CreditGain,
    reason::StepGain, reason::GainAtLimit, reason::ParChanged, reason::Polymorphed, reason::Drained,
    reason::ResistsDrain, reason::NotModelledHere>;
using Reasons = std::vector<Reason>;

inline bool changesForm(const Reasons& reasons)
{
    return std::ranges::any_of(reasons, [](const Reason& step) {
        return std::holds_alternative<reason::FormChanged>(step);
    });
}

} // namespace grownups
