#include "core/species/species_field.h"

namespace grownups {
namespace {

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
    case SpeciesField::Traits: break;
    }
    return visit(species.traits);
}

} // namespace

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
    case SpeciesField::Nutrition: return {0, 9999};
    case SpeciesField::FixedHp: return hpRange;
    default: return {};
    }
}

} // namespace grownups
