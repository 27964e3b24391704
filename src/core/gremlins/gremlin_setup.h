#pragma once

#include "core/scenario/results.h"

namespace grownups {

/// The species and the rules that the gremlin page works with.
struct GremlinSetup {
    std::shared_ptr<const Game> game;
    SpeciesId id{};

    /// The gremlin of a game.
    static GremlinSetup in(std::shared_ptr<const Game> game);
    static GremlinSetup of(const GameCatalog& catalog, const Scenario& scenario,
                           const std::shared_ptr<const GameOverview>& overview);

    const Species& species() const { return (*game)[id]; }
    const GremlinRules& rules() const { return game->rules.gremlins; }
};

} // namespace grownups
