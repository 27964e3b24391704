#pragma once

#include "core/scenario/results.h"

namespace grownups {

/// The species and the rules that the gremlin page works with.
struct GremlinSetup {
    std::shared_ptr<const Game> game;
    SpeciesId id{};
    std::optional<GameInfo> variant; ///< A game of which only the gremlin rules are known.

    /// The gremlin of a game.
    static GremlinSetup in(std::shared_ptr<const Game> game, std::optional<GameInfo> variant = {});
    static GremlinSetup of(const GameCatalog& catalog, const Scenario& scenario,
                           const std::shared_ptr<const GameOverview>& overview);

    const Species& species() const { return (*game)[id]; }
    const GremlinRules& rules() const
    {
        return variant ? variant->rules.gremlins : game->rules.gremlins;
    }
    std::string_view title() const { return variant ? variant->title : game->title; }
};

} // namespace grownups
