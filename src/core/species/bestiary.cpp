#include "core/species/bestiary.h"

namespace grownups {

std::size_t Bestiary::indexOf(SpeciesId id) const
{
    if (const auto index = static_cast<std::size_t>(id);
        index < size() && m_species[index].id == id) {
        return index;
    }
    // Invented species come last, and unless one was deleted their ids have no gaps.
    if (!m_species.empty()) {
        const std::size_t index = size() - 1 + static_cast<std::size_t>(id)
                                  - static_cast<std::size_t>(m_species.back().id);
        if (index < size() && m_species[index].id == id) {
            return index;
        }
    }
    const auto found = std::ranges::lower_bound(m_species, id, {}, &Species::id);
    if (found == m_species.end() || found->id != id) {
        return size();
    }
    return static_cast<std::size_t>(found - m_species.begin());
}

std::optional<SpeciesId> Bestiary::named(std::string_view name) const
{
    const auto found = std::ranges::find(m_species, name, &Species::name);
    return found == m_species.end() ? std::nullopt : std::optional(found->id);
}

} // namespace grownups
