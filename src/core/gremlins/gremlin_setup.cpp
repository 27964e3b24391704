#include "core/gremlins/gremlin_setup.h"

namespace grownups {

GremlinSetup GremlinSetup::in(std::shared_ptr<const Game> game)
{
    const SpeciesId gremlin = game->bestiary.named("gremlin").value();
    return {std::move(game), gremlin};
}

GremlinSetup GremlinSetup::of(const GameCatalog& catalog, const Scenario& scenario,
                              const std::shared_ptr<const GameOverview>& overview)
{
    const GremlinInputs& inputs = scenario.gremlins;
    std::shared_ptr<const Game> game(overview, &overview->game);
    if (inputs.ownGame && *inputs.ownGame != scenario.game) {
        game = std::make_shared<const Game>(
            applyEdits(catalog[*inputs.ownGame], scenario.edits.of(*inputs.ownGame)));
    }
    GremlinSetup setup = in(game);
    if (const auto chosen = inputs.species
                                ? SpeciesFinder(catalog, scenario, *game).find(*inputs.species)
                                : std::nullopt) {
        setup.id = chosen->id;
    }
    return setup;
}

} // namespace grownups
