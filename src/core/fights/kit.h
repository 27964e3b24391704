#pragma once

#include "core/species/species.h"

#include <map>
#include <string>
#include <vector>

namespace grownups {

/// Such as 1d8+2d6-1.
struct DiceSum {
    struct Term {
        int dice = 1;
        int sides = 1;
    };

    std::vector<Term> terms;
    int bonus = 0;
};

enum class WeaponMark : std::uint8_t { Blunt, Silver, Blessed };
template <>
inline constexpr auto enumWords<WeaponMark> =
    std::to_array<std::string_view>({"blunt", "silver", "blessed"});

/// A weapon and armor that a species is often born with.
struct Kit {
    bool hasWeapon() const { return !smallDamage.terms.empty(); }

    double share = 0;   ///< Of the species' births.
    std::string weapon; ///< Its name with any enchantment, or empty.
    int armorClass = 10;
    int magicCancellation = 0;
    int toHit = 0;
    DiceSum smallDamage;
    DiceSum largeDamage;
    EnumSet<WeaponMark> marks;
};

/// A species that is not here fights bare.
using KitsBySpecies = std::map<SpeciesId, std::vector<Kit>>;

} // namespace grownups
