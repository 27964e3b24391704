#pragma once

#include "core/fights/duel.h"

namespace grownups {

/// Something that the game does in a duel, and the rules here leave out.
struct Gap {
    enum class Kind : std::uint8_t {
        // These can decide the fight.
        Paralysis,
        Sleep,
        Confusion,
        Slowing,
        Teleport,
        Transformation,
        OwnRules,
        ShapeChange,
        Golem,
        BlindedGaze,
        HealingPotions,
        // These are only cautions.
        Spells,
        NightTheft,

        GuardiansHealing,
        Artifact,
    };

    bool canDecide() const { return kind <= Kind::HealingPotions; }

    Kind kind{};
    SpeciesId species{}; ///< The one that it is about.

    bool operator==(const Gap&) const = default;
};

/// Those that can decide the fight come first.
std::vector<Gap> gapsIn(const Duel& duel, bool foeHasGear);

} // namespace grownups
