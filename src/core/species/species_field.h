#pragma once

#include "core/species/species.h"

#include <variant>

namespace grownups {

// clang-format off
/// The columns of a species, so that files, edits, tables and the inspector treat them alike.
enum class SpeciesField : std::uint8_t {
    Name, MaleName, FemaleName, Symbol, Color, BaseLevel, Speed, ArmorClass, MagicResistance,
    Alignment, Difficulty, Frequency, Weight, Nutrition, Size, FixedHp, GrowsInto, FemaleGrowsInto,
    MagicGrowsInto, Attacks, Resists, Conveys, Traits,
};
template <>
inline constexpr auto enumWords<SpeciesField> = std::to_array<std::string_view>({
    "name", "male_name", "female_name", "symbol", "color", "base_level", "speed", "ac", "mr",
    "alignment", "difficulty", "frequency", "weight", "nutrition", "size", "fixed_hp", "grows_into",
    "female_grows_into", "magic_grows_into", "attacks", "resists", "conveys", "traits",
});
static_assert(endsAt(SpeciesField::Traits));
// clang-format on

using FieldValue =
    std::variant<int, char, std::string, Color, Size, NextForm, Attacks, Resistances, Traits>;

inline constexpr std::array nextFormFields{SpeciesField::GrowsInto, SpeciesField::FemaleGrowsInto,
                                           SpeciesField::MagicGrowsInto};

FieldValue fieldOf(const Species& species, SpeciesField field);

/// The value must be of the field's own type.
void setField(Species& species, SpeciesField field, const FieldValue& value);

/// What a numeric field may hold; an empty range at 0 for the others.
Range rangeOf(SpeciesField field);

} // namespace grownups
