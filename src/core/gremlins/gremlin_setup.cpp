#include "core/gremlins/gremlin_setup.h"

namespace grownups {

GremlinSetup GremlinSetup::in(std::shared_ptr<const Game> game,
                              std::optional<GremlinVariant> variant)
{
    const SpeciesId gremlin = game->bestiary.named("gremlin").value();
    return {std::move(game), gremlin, variant};
}

GremlinSetup GremlinSetup::of(const GameCatalog& catalog, const Scenario& scenario,
                              const Results& results)
{
    const GremlinInputs& inputs = scenario.gremlins;
    std::shared_ptr<const Game> game(results.overview, &results.game());
    if (inputs.variant && scenario.game != variantsBaseGame) {
        game =
            std::make_shared<const Game>(applyEdits(variantsBaseGame, catalog[variantsBaseGame],
                                                    scenario.edits.at(indexOf(variantsBaseGame))));
    }
    GremlinSetup setup = in(game, inputs.variant);
    if (const auto chosen = inputs.species
                                ? SpeciesFinder(catalog, scenario, *game).find(*inputs.species)
                                : std::nullopt) {
        setup.id = chosen->id;
    }
    return setup;
}

} // namespace grownups
