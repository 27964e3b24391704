#pragma once

#include "core/growth/game_overview.h"
#include "core/progress.h"

namespace grownups {

/// Something about a species that its author is unlikely to have meant.
struct SpeciesWarning {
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

    auto operator<=>(const SpeciesWarning&) const = default;
};

template <>
inline constexpr auto enumWords<SpeciesWarning::Kind> =
    std::to_array<std::string_view>({"growth-loop", "next-base-not-higher", "unreachable-form",
                                     "fixed-hp-base", "hp-above-ceiling", "missing-next-form"});

/// What is odd between this species and its next forms.
std::vector<SpeciesWarning> pairWarningsOf(const Species& species, const Game& game);
/// In the order of the species. Genocides are left aside.
std::vector<SpeciesWarning> warningsIn(Game game, const Progress& progress = neverStop);
/// Those that `before` does not have.
std::vector<SpeciesWarning> warningsAdded(const Game& before, const Game& after);

} // namespace grownups
