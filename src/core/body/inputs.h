#pragma once

#include "core/range.h"
#include "core/species/species_ref.h"

namespace grownups {

inline constexpr Range loadRange{0, 2000};
inline constexpr Range attributeRange{3, 25};

struct BodyInputs {
    int load = 0;
    std::optional<SpeciesRef> engulfer; ///< Without one, size is no obstacle to the engulfer.
    int strength = 16;
    int constitution = 16;
    bool sokoban = false;

    bool operator==(const BodyInputs&) const = default;
};

// clang-format off
enum class BodyQuestion : std::uint8_t {
    CarryLimit, HeroCarryLimit, LargeTarget, SlipsOut, BreaksOut, Suit, Shirt, Cloak, MummyWrapping,
    SoftHat, Saddle, PassesBars, Squeezes, Engulfable, Falls, StatueHoldsSpellbook,
    StatueFitsContainer,
};
template <>
inline constexpr auto enumWords<BodyQuestion> = std::to_array<std::string_view>({
    "carry_limit", "hero_carry_limit", "large_target", "slips_out", "breaks_out", "suit", "shirt",
    "cloak", "mummy_wrapping", "soft_hat", "saddle", "passes_bars", "squeezes", "engulfable",
    "falls", "statue_holds_spellbook", "statue_fits_container",
});
static_assert(endsAt(BodyQuestion::StatueFitsContainer));
// clang-format on

/// The others are answered by yes or no.
constexpr bool isAmount(BodyQuestion question)
{
    return question <= BodyQuestion::HeroCarryLimit;
}

} // namespace grownups
