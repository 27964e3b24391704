#include "core/gremlins/gremlin_setup.h"

namespace grownups {

GremlinSetup GremlinSetup::in(std::shared_ptr<const Game> game, const GameCatalog& catalog)
{
    constexpr std::string_view gremlin = "gremlin";
    if (const auto own = game->bestiary.named(gremlin)) {
        return {std::move(game), *own};
    }
    const Game& builtIn = catalog[game->id.builtIn()];
    Species borrowed = builtIn[builtIn.bestiary.named(gremlin).value()];
    SharedTable<Species> all = game->bestiary.all();
    borrowed.id =
        std::max(firstInventedId, SpeciesId{static_cast<std::uint32_t>(all.back().id) + 1});
    all.put(borrowed);
    Game lent = *game;
    lent.bestiary = Bestiary(std::move(all));
    return {std::make_shared<const Game>(std::move(lent)), borrowed.id, true};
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
    if (const auto chosen = inputs.species
                                ? SpeciesFinder(catalog, scenario, *game).find(*inputs.species)
                                : std::nullopt) {
        return {game, chosen->id};
    }
    return in(game, catalog);
}

} // namespace grownups
