#pragma once

#include "core/range.h"
#include "core/species/species_ref.h"

namespace grownups {

enum class GearKind : std::uint8_t { Usual, None, Kit };
template <>
inline constexpr auto enumWords<GearKind> =
    std::to_array<std::string_view>({"usual", "none", "kit"});

inline constexpr Range kitRange{0, 99};
inline constexpr Range duelNumberRange{0, 999'999};

struct Gear {
    GearKind kind = GearKind::Usual;
    int kit = 0; ///< Its place among the species' kits. A species with fewer has its usual gear.

    bool operator==(const Gear&) const = default;
};

/// What is left out is a newborn's, over all its rolls.
struct FoeSetup {
    std::optional<int> level;
    std::optional<int> maxHp;
    std::optional<int> hp;
    Gear gear;
    bool hasWeaponInHand = true;
    bool isPeaceful = false;

    bool operator==(const FoeSetup&) const = default;
};

struct FightInputs {
    std::optional<SpeciesRef> foe; ///< Without one, it is the most dangerous that turns up.
    FoeSetup foeSetup;
    Gear petGear{GearKind::None};
    int watched = 0; ///< Which of the duels that one seed can give is on show; 0 for none.

    bool operator==(const FightInputs&) const = default;
};

// Where the user is looking on the Fights page.

enum class FightsTab : std::uint8_t { Floor, Duel, Peaceful, Polymorph };
template <>
inline constexpr auto enumWords<FightsTab> =
    std::to_array<std::string_view>({"floor", "duel", "peaceful", "polymorph"});

enum class FoeOrder : std::uint8_t { Danger, Frequency, Level, Name };
template <>
inline constexpr auto enumWords<FoeOrder> =
    std::to_array<std::string_view>({"danger", "frequency", "level", "name"});

} // namespace grownups
