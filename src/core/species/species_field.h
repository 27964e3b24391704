#pragma once

#include "core/species/species.h"

#include <variant>

namespace grownups {

// clang-format off
/// The columns of a species, so that files, edits, tables and the inspector treat them alike.
enum class SpeciesField : std::uint8_t {
    Name, MaleName, FemaleName, Symbol, Color, BaseLevel, Speed, ArmorClass, MagicResistance,
    Alignment, Difficulty, Frequency, Weight, Nutrition, Size, FixedHp, GrowsInto, FemaleGrowsInto,
    MagicGrowsInto, Attacks, Resists, Conveys, Traits, HpScale, HpGrowth,
};
template <>
inline constexpr auto enumWords<SpeciesField> = std::to_array<std::string_view>({
    "name", "male_name", "female_name", "symbol", "color", "base_level", "speed", "ac", "mr",
    "alignment", "difficulty", "frequency", "weight", "nutrition", "size", "fixed_hp", "grows_into",
    "female_grows_into", "magic_grows_into", "attacks", "resists", "conveys", "traits", "hp_scale",
    "hp_growth",
});
static_assert(endsAt(SpeciesField::HpGrowth));
// clang-format on

using FieldValue = std::variant<int, char, std::string, Color, Size, NextForm, Attacks, Resistances,
                                Traits, Fraction, HpGrowth>;

inline constexpr std::array nextFormFields{SpeciesField::GrowsInto, SpeciesField::FemaleGrowsInto,
                                           SpeciesField::MagicGrowsInto};

/// Calls `visit` with the member of the species that holds a field.
template <class AnySpecies, class Visitor>
auto visitMember(AnySpecies& species, SpeciesField field, Visitor visit)
{
    switch (field) {
    case SpeciesField::Name: return visit(species.name);
    case SpeciesField::MaleName: return visit(species.maleName);
    case SpeciesField::FemaleName: return visit(species.femaleName);
    case SpeciesField::Symbol: return visit(species.symbol);
    case SpeciesField::Color: return visit(species.color);
    case SpeciesField::BaseLevel: return visit(species.baseLevel);
    case SpeciesField::Speed: return visit(species.speed);
    case SpeciesField::ArmorClass: return visit(species.armorClass);
    case SpeciesField::MagicResistance: return visit(species.magicResistance);
    case SpeciesField::Alignment: return visit(species.alignment);
    case SpeciesField::Difficulty: return visit(species.difficulty);
    case SpeciesField::Frequency: return visit(species.frequency);
    case SpeciesField::Weight: return visit(species.weight);
    case SpeciesField::Nutrition: return visit(species.nutrition);
    case SpeciesField::Size: return visit(species.size);
    case SpeciesField::FixedHp: return visit(species.fixedHp);
    case SpeciesField::GrowsInto: return visit(species.growsInto);
    case SpeciesField::FemaleGrowsInto: return visit(species.femaleGrowsInto);
    case SpeciesField::MagicGrowsInto: return visit(species.magicGrowsInto);
    case SpeciesField::Attacks: return visit(species.attacks);
    case SpeciesField::Resists: return visit(species.resists);
    case SpeciesField::Conveys: return visit(species.conveys);
    case SpeciesField::HpScale: return visit(species.hpScale);
    case SpeciesField::HpGrowth: return visit(species.hpGrowth);
    case SpeciesField::Traits: break;
    }
    return visit(species.traits);
}

FieldValue fieldOf(const Species& species, SpeciesField field);

/// The value must be of the field's own type.
void setField(Species& species, SpeciesField field, const FieldValue& value);

/// What a numeric field may hold; an empty range at 0 for the others.
Range rangeOf(SpeciesField field);

} // namespace grownups
