#pragma once

#include "core/games/catalog.h"
#include "core/growth/families.h"
#include "core/growth/limits.h"
#include "core/scenario/scenario.h"

namespace grownups {

/// One game under the user's edits, with what follows for all its species.
struct Atlas {
    Atlas(GameId game, const Catalog& catalog, GameEdits gameEdits);

    const Limit& capOf(SpeciesId id) const { return caps.at(world.bestiary.indexOf(id)); }

    GameEdits edits;
    World world;
    std::vector<Limit> caps; ///< Of a typical monster of each species, in the bestiary's order.
    std::vector<Family> families;
};

/// Finds in the scenario's current game a species that was picked in any game.
class Resolver
{
public:
    Resolver(const Catalog& catalog, const Scenario& scenario, const World& world)
        : m_catalog(catalog), m_scenario(scenario), m_world(world)
    {
    }

    const World& world() const { return m_world; }

    /// The species as its own game has it, edits apart.
    const Species& original(SpeciesRef ref) const;
    std::optional<NamedSpecies> find(SpeciesRef ref, std::optional<Sex> sex = {}) const;

private:
    const Catalog& m_catalog;
    const Scenario& m_scenario;
    const World& m_world;
};

} // namespace grownups
