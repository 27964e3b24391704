#pragma once

#include "core/scenario/results.h"

namespace grownups {

/// The species and the rules that the gremlin page works with.
struct GremlinSetup {
    std::shared_ptr<const Game> game;
    SpeciesId id{};
    bool isBorrowed = false;

    /// The gremlin of a game. A variant that has none borrows that of the game it is based on.
    static GremlinSetup in(std::shared_ptr<const Game> game, const GameCatalog& catalog);
    static GremlinSetup of(const GameCatalog& catalog, const Scenario& scenario,
                           const std::shared_ptr<const GameOverview>& overview);

    const Species& species() const { return (*game)[id]; }
    const GremlinRules& rules() const { return game->rules.gremlins; }
};

} // namespace grownups
