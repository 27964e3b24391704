#pragma once

#include "core/growth/atlas.h"

namespace grownups {

/// Something about a species that its author is unlikely to have meant.
struct Oddity {
    enum class Kind : std::uint8_t {
        GrowthLoop,
        NextBaseNotHigher,
        UnreachableForm,
        FixedHpBase,
        HpAboveCeiling,
        MissingNextForm
    };

    Kind kind = Kind::GrowthLoop;
    SpeciesId species{};
    SpeciesId other{}; ///< The next form or the adult, where there is one; otherwise the species.

    auto operator<=>(const Oddity&) const = default;
};

template <>
inline constexpr auto enumWords<Oddity::Kind> =
    std::to_array<std::string_view>({"growth-loop", "next-base-not-higher", "unreachable-form",
                                     "fixed-hp-base", "hp-above-ceiling", "missing-next-form"});

/// What is odd between this species and its next forms.
std::vector<Oddity> pairOdditiesOf(const Species& species, const World& world);
/// In the order of the species. Genocides are left aside.
std::vector<Oddity> odditiesIn(World world);
/// Those that `before` does not have.
std::vector<Oddity> odditiesAdded(const World& before, const World& after);

} // namespace grownups
