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

Field BodyFields::load()
{
    return withHint(numberField(u"load"_s, tr("It carries"),
                                [](auto& scenario) -> auto& { return scenario.body.load; },
                                loadRange, {0, 1000}),
                    tr("The weight that it carries into a diagonal gap."));
}

Fields BodyFields::circumstances()
{
    return {
        load(),
        speciesField(
            u"engulfer"_s, tr("Swallowed by"),
            [](auto& scenario) -> auto& { return scenario.body.engulfer; },
            tr("anyone big enough")),
        withHint(flagField(u"sokoban"_s, tr("In the Sokoban puzzle"),
                           [](auto& scenario) -> auto& { return scenario.body.sokoban; }),
                 tr("Sokoban is a part of the dungeon where even fliers fall through holes.")),
    };
}

Fields BodyFields::hero()
{
    const QString hint = tr("The hero's own, not the monster's. It decides what a hero carries "
                            "whom magic has turned into this form.");
    return {
        withHint(numberField(
                     u"strength"_s, tr("Strength"),
                     [](auto& scenario) -> auto& { return scenario.body.strength; },
                     attributeRange),
                 hint),
        withHint(numberField(
                     u"constitution"_s, tr("Constitution"),
                     [](auto& scenario) -> auto& { return scenario.body.constitution; },
                     attributeRange),
                 hint),
    };
}

} // namespace grownups
