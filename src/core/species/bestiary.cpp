#include "core/species/bestiary.h"

namespace grownups {

namespace {

SharedTable<Species> tableOf(std::vector<Species> all)
{
    SharedTable<Species> table;
    std::ranges::move(all, std::back_inserter(table));
    return table;
}

} // namespace

Bestiary::Bestiary(std::vector<Species> species) : Bestiary(tableOf(std::move(species))) {}

Bestiary::Bestiary(SharedTable<Species> species) : m_species(std::move(species))
{
    m_places.reserve(m_species.size());
    for (const Species& each : m_species) {
        m_places.push_back(&each);
    }
}

std::size_t Bestiary::indexOf(SpeciesId id) const
{
    if (const auto index = static_cast<std::size_t>(id);
        index < size() && m_places[index]->id == id) {
        return index;
    }
    // Invented species come last, and unless one was deleted their ids have no gaps.
    if (!m_places.empty()) {
        const std::size_t index = size() - 1 + static_cast<std::size_t>(id)
                                  - static_cast<std::size_t>(m_places.back()->id);
        if (index < size() && m_places[index]->id == id) {
            return index;
        }
    }
    const auto found = std::ranges::lower_bound(m_places, id, {}, &Species::id);
    if (found == m_places.end() || (*found)->id != id) {
        return size();
    }
    return static_cast<std::size_t>(found - m_places.begin());
}

void Bestiary::replace(Species species)
{
    SharedTable<Species> changed = m_species;
    const std::size_t place = indexOf(species.id);
    changed.edit(place) = std::move(species);
    *this = Bestiary(std::move(changed));
}

bool Bestiary::hasExactly(const Species& species) const
{
    const std::size_t place = indexOf(species.id);
    return place < size() && (m_places[place] == &species || *m_places[place] == species);
}

std::optional<SpeciesId> Bestiary::named(std::string_view name) const
{
    const auto found = std::ranges::find(m_species, name, &Species::name);
    return found == m_species.end() ? std::nullopt : std::optional(found->id);
}

IdsByName Bestiary::idsByName() const
{
    IdsByName ids;
    for (const Species& species : m_species) {
        ids.emplace(species.name, species.id);
    }
    return ids;
}

} // namespace grownups
