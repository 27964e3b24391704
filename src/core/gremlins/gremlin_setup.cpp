#include "core/gremlins/gremlin_setup.h"

namespace grownups {

GremlinSetup GremlinSetup::in(std::shared_ptr<const Game> game, std::optional<GameInfo> variant)
{
    const SpeciesId gremlin = game->bestiary.named("gremlin").value();
    return {std::move(game), gremlin, std::move(variant)};
}

GremlinSetup GremlinSetup::of(const GameCatalog& catalog, const Scenario& scenario,
                              const std::shared_ptr<const GameOverview>& overview)
{
    const GremlinInputs& inputs = scenario.gremlins;
    std::shared_ptr<const Game> game(overview, &overview->game);
    const std::optional<GameInfo> variant =
        inputs.variant ? std::optional(catalog.info(*inputs.variant)) : std::nullopt;
    if (const GameId playedOn = variant ? variant->playedOn.value() : scenario.game;
        playedOn != scenario.game) {
        game = std::make_shared<const Game>(
            applyEdits(catalog[playedOn], scenario.edits.of(playedOn)));
    }
    GremlinSetup setup = in(game, variant);
    if (const auto chosen = inputs.species
                                ? SpeciesFinder(catalog, scenario, *game).find(*inputs.species)
                                : std::nullopt) {
        setup.id = chosen->id;
    }
    return setup;
}

} // namespace grownups
