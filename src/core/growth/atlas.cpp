#include "core/growth/atlas.h"

namespace grownups {

Atlas::Atlas(GameId game, const Catalog& catalog, GameEdits gameEdits)
    : edits(std::move(gameEdits)),
      world(applyEdits(game, catalog[game], edits)),
      families(familiesOf(world.bestiary))
{
    caps.reserve(world.bestiary.size());
    for (const Species& species : world.bestiary.all()) {
        caps.push_back(limitOf(typicalMonster(species, world.rules()), Route::Kills, world));
    }
}

const Species& Resolver::original(SpeciesRef ref) const
{
    return isInvented(ref.id) ? m_scenario.edits.at(indexOf(ref.game)).invented.at(ref.id)
                              : m_catalog[ref.game][ref.id];
}

std::optional<NamedSpecies> Resolver::find(SpeciesRef ref, std::optional<Sex> sex) const
{
    if (ref.game == m_world.game) {
        return NamedSpecies{ref.id, {}};
    }
    const Species& species = original(ref);
    return counterpartIn(m_world, species.name, ref.game, sex.value_or(species.usualSex()),
                         m_catalog.renames);
}

} // namespace grownups
