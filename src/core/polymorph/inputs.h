#pragma once

#include "core/growth/birth.h"
#include "core/species/species_ref.h"

namespace grownups {

enum class PolymorphSource : std::uint8_t { Trap, Wand, Potion, Spell };
template <>
inline constexpr auto enumWords<PolymorphSource> =
    std::to_array<std::string_view>({"trap", "wand", "potion", "spell"});

// Two entries of a history that are no gain, and so no Event.

struct Polymorph {
    PolymorphSource source = PolymorphSource::Trap;
    Birthplace place;
    std::optional<SpeciesRef> form; ///< Without one, or in a game that lacks it, luck decides.

    bool operator==(const Polymorph&) const = default;
};

struct LevelLoss {
    bool operator==(const LevelLoss&) const = default;
};

inline constexpr Range polymorphTriesRange{1, 1000};

struct PolymorphInputs {
    PolymorphSource source = PolymorphSource::Trap;
    Shared<std::vector<SpeciesRef>> kept; ///< The forms that the user would be glad of.
    int tries = 10;

    bool operator==(const PolymorphInputs&) const = default;
};

} // namespace grownups
