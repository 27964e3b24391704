#include "models/body/body_fields.h"

#include "models/species/species_fields.h"

namespace grownups {

using namespace Qt::StringLiterals;

Fields BodyFields::species()
{
    Fields fields;
    for (const SpeciesField column :
         {SpeciesField::Size, SpeciesField::Weight, SpeciesField::Traits}) {
        fields.push_back(SpeciesFields::of(column));
        fields.back().key.prepend(u"body_");
    }
    return fields;
}

Fields BodyFields::circumstances()
{
    return {
        withHint(numberField(u"load"_s, tr("Load"),
                             [](auto& scenario) -> auto& { return scenario.body.load; }, loadRange,
                             {0, 1000}),
                 tr("The weight that it carries into a diagonal gap.")),
        speciesField(
            u"engulfer"_s, tr("Engulfer"),
            [](auto& scenario) -> auto& { return scenario.body.engulfer; }, tr("any big enough")),
        withHint(numberField(
                     u"strength"_s, tr("Strength"),
                     [](auto& scenario) -> auto& { return scenario.body.strength; },
                     attributeRange),
                 tr("Of a hero polymorphed into it.")),
        withHint(numberField(
                     u"constitution"_s, tr("Constitution"),
                     [](auto& scenario) -> auto& { return scenario.body.constitution; },
                     attributeRange),
                 tr("Of a hero polymorphed into it.")),
        flagField(u"sokoban"_s, tr("In Sokoban"),
                  [](auto& scenario) -> auto& { return scenario.body.sokoban; }),
    };
}

} // namespace grownups
