#include "core/species/species_field.h"

namespace grownups {
FieldValue fieldOf(const Species& species, SpeciesField field)
{
    return visitMember(species, field, [](const auto& member) { return FieldValue(member); });
}

void setField(Species& species, SpeciesField field, const FieldValue& value)
{
    visitMember(species, field, [&]<class T>(T& member) { member = std::get<T>(value); });
}

Range rangeOf(SpeciesField field)
{
    switch (field) {
    case SpeciesField::BaseLevel: return levelRange;
    case SpeciesField::Speed:
    case SpeciesField::MagicResistance:
    case SpeciesField::Difficulty: return {0, 127};
    case SpeciesField::ArmorClass:
    case SpeciesField::Alignment: return {-128, 127};
    case SpeciesField::Frequency: return {0, 7};
    case SpeciesField::Weight:
    case SpeciesField::Nutrition: return {0, 30'000};
    case SpeciesField::FixedHp: return hpRange;
    default: return {};
    }
}

} // namespace grownups
