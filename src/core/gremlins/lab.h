#pragma once

#include "core/scenario/results.h"

namespace grownups {

/// The species and the rules that the gremlin page works with.
struct Lab {
    std::shared_ptr<const World> world;
    SpeciesId id{};
    std::optional<GremlinVariant> variant;

    /// The gremlin of a game.
    static Lab in(std::shared_ptr<const World> world, std::optional<GremlinVariant> variant = {});
    static Lab of(const Catalog& catalog, const Scenario& scenario, const Results& results);

    const Species& species() const { return (*world)[id]; }
    const GremlinRules& rules() const
    {
        return variant ? rulesOf(*variant) : world->rules().gremlins;
    }
    std::string_view title() const { return variant ? titleOf(*variant) : world->rules().title; }
};

inline constexpr GameId variantsBaseGame = GameId::NetHack343;

} // namespace grownups
