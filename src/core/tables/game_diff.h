#pragma once

#include "core/growth/caps.h"
#include "core/progress.h"
#include "core/species/names.h"
#include "core/species/species_field.h"

#include <span>

namespace grownups {

/// How the species of two games differ. A renamed species counts as the same one.
struct GameDiff {
    struct Match {
        SpeciesId first{};
        SpeciesId second{};
        std::vector<SpeciesField> fields; ///< Those that differ; the name among them, if renamed.
    };
    /// Where kills take a typical monster of one species in each game.
    struct Ending {
        SpeciesId species{}; ///< In the first game.
        Cap first;
        Cap second;
        bool levelDiffers = false;
        bool formDiffers = false;
    };

    std::vector<SpeciesId> onlyInFirst;
    std::vector<SpeciesId> onlyInSecond;
    std::vector<Match> changed;
    std::vector<Ending> endings; ///< Only those that differ.
};

/// The kinds of difference between two games, in the order in which they are listed.
enum class DiffKind : std::uint8_t { Rule, Cap, Pair, Renamed, Species, Stat };
template <>
inline constexpr auto enumWords<DiffKind> =
    std::to_array<std::string_view>({"rule", "cap", "pair", "renamed", "species", "stat"});

GameDiff diffOf(const Game& first, const Game& second, std::span<const Rename> renames,
                const Progress& progress = neverStop);

} // namespace grownups
