#include "core/scenario/species_finder.h"

namespace grownups {

const Species& SpeciesFinder::original(SpeciesRef ref) const
{
    return isInvented(ref.id) ? m_scenario.edits.of(ref.game).invented.at(ref.id)
                              : m_catalog[ref.game][ref.id];
}

std::optional<NamedSpecies> SpeciesFinder::find(SpeciesRef ref, std::optional<Sex> sex) const
{
    if (ref.game == m_game.id) {
        return NamedSpecies{ref.id, {}};
    }
    const Species& species = original(ref);
    return counterpartIn(m_game, species.name, ref.game, sex.value_or(species.usualSex()),
                         m_catalog.renames);
}

std::set<SpeciesId> SpeciesFinder::findAll(std::span<const SpeciesRef> refs) const
{
    std::set<SpeciesId> found;
    for (const SpeciesRef& ref : refs) {
        if (const auto species = find(ref)) {
            found.insert(species->id);
        }
    }
    return found;
}

} // namespace grownups
