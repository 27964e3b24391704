#pragma once

#include "core/odds/fraction.h"
#include "core/species/species.h"

#include <variant>

namespace grownups {

/// The maximum HP that a kill must take a monster past for it to gain a level.
struct Threshold {
    enum class Basis : std::uint8_t { LevelZero, Golem, HomePlane, Ordinary };

    int value = 0;
    Basis basis = Basis::Ordinary;
    int level = 0;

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
        HighestForGreat
    };

    int value = 0;
    Basis basis = Basis::BaseLevel;
    int baseLevel = 0;
    Fraction ratio; ///< To the base level, where that is its basis.

    bool operator==(const LevelLimit&) const = default;
};

/// Which of a species' three next forms applies.
enum class Condition : std::uint8_t { Always, Female, Magic };
template <>
inline constexpr auto enumWords<Condition> =
    std::to_array<std::string_view>({"always", "female", "magic"});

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

} // namespace reason

using Reason = std::variant<reason::KillRoll, reason::Gain, reason::Healing, reason::ThresholdHolds,
                            reason::ThresholdPassed, reason::MagicRoll, reason::LevelGained,
                            reason::NextFormAhead, reason::FormChanged, reason::SexChanged,
                            reason::FormGenocided, reason::HeldAtLimit, reason::HeldAtTopLevel,
                            reason::HpTakenBack, reason::HpCeiling, reason::WraithLimitReached,
                            reason::JellyRaisesLevel, reason::JellyUseless>;
using Reasons = std::vector<Reason>;

inline bool changesForm(const Reasons& reasons)
{
    return std::ranges::any_of(reasons, [](const Reason& step) {
        return std::holds_alternative<reason::FormChanged>(step);
    });
}

} // namespace grownups
