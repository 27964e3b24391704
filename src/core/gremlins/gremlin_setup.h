#pragma once

#include "core/scenario/results.h"

namespace grownups {

/// The species and the rules that the gremlin page works with.
struct GremlinSetup {
    std::shared_ptr<const Game> game;
    SpeciesId id{};
    std::optional<GremlinVariant> variant;

    /// The gremlin of a game.
    static GremlinSetup in(std::shared_ptr<const Game> game,
                           std::optional<GremlinVariant> variant = {});
    static GremlinSetup of(const GameCatalog& catalog, const Scenario& scenario,
                           const Results& results);

    const Species& species() const { return (*game)[id]; }
    const GremlinRules& rules() const
    {
        return variant ? rulesOf(*variant) : game->rules().gremlins;
    }
    std::string_view title() const { return variant ? titleOf(*variant) : game->rules().title; }
};

inline constexpr GameId variantsBaseGame = GameId::NetHack343;

} // namespace grownups
