#pragma once

#include "core/body/inputs.h"

#include <set>

namespace grownups {

enum class TableKind : std::uint8_t { Caps, Families, Chains, Body, Species };
template <>
inline constexpr auto enumWords<TableKind> =
    std::to_array<std::string_view>({"caps", "families", "chains", "body", "species"});

enum class TablesTab : std::uint8_t { Caps, Families, Chains, Body, Species, Games, Check, Wiki };
template <>
inline constexpr auto enumWords<TablesTab> = std::to_array<std::string_view>(
    {"caps", "families", "chains", "body", "species", "games", "check", "wiki"});

/// The table of species that a tab shows, if it shows one.
constexpr std::optional<TableKind> tableKindOf(TablesTab tab)
{
    return fromWord<TableKind>(wordOf(tab));
}

/// A number that species can be filtered by.
enum class Measure : std::uint8_t {
    BaseLevel,
    Cap,
    Difficulty,
    Speed,
    ArmorClass,
    MagicResistance,
    Alignment,
    Frequency,
    Weight,
    Nutrition,
    CarryLimit,
    Experience
};
template <>
inline constexpr auto enumWords<Measure> = std::to_array<std::string_view>(
    {"base_level", "cap", "difficulty", "speed", "ac", "mr", "alignment", "frequency", "weight",
     "nutrition", "carry_limit", "experience"});

inline constexpr Range boundRange{-128, 99'999};
inline constexpr std::size_t mostBounds = 6;

struct Bound {
    Measure measure = Measure::BaseLevel;
    Range range{0, 10};

    bool operator==(const Bound&) const = default;
};

/// A species must meet all of it. What is empty asks for nothing.
struct SpeciesFilter {
    std::string symbols;
    EnumSet<Size> sizes;
    Traits with;
    Traits without;
    EnumSet<BodyQuestion> yes;
    EnumSet<BodyQuestion> no;
    std::vector<Bound> bounds;

    bool operator==(const SpeciesFilter&) const = default;
};

struct TableInputs {
    SpeciesFilter filter;
    /// Set by files of format 1, whose tables did not use the scenario's victims.
    std::optional<int> ownVictimLevel;
    bool onlyLikelyPets = false; ///< In the table of families.
    GameId first = classicGame;
    GameId second; ///< If it is the first again, that one goes without the user's edits.

    bool operator==(const TableInputs&) const = default;
};

/// How the user has arranged one table. Columns go by their keys.
struct TableArrangement {
    std::set<std::string> hidden;
    std::string sortedBy; ///< Empty for the game's order.
    bool descending = false;

    bool operator==(const TableArrangement&) const = default;
};

} // namespace grownups
