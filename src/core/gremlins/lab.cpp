#include "core/gremlins/lab.h"

namespace grownups {

Lab Lab::in(std::shared_ptr<const World> world, std::optional<GremlinVariant> variant)
{
    const SpeciesId gremlin = world->bestiary.named("gremlin").value();
    return {std::move(world), gremlin, variant};
}

Lab Lab::of(const Catalog& catalog, const Scenario& scenario, const Results& results)
{
    const GremlinInputs& inputs = scenario.gremlins;
    std::shared_ptr<const World> world(results.atlas, &results.world());
    if (inputs.variant && scenario.game != variantsBaseGame) {
        world =
            std::make_shared<const World>(applyEdits(variantsBaseGame, catalog[variantsBaseGame],
                                                     scenario.edits.at(indexOf(variantsBaseGame))));
    }
    Lab lab = in(world, inputs.variant);
    if (const auto chosen = inputs.species
                                ? Resolver(catalog, scenario, *world).find(*inputs.species)
                                : std::nullopt) {
        lab.id = chosen->id;
    }
    return lab;
}

} // namespace grownups
