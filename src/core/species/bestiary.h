#pragma once

#include "core/species/species.h"

#include <span>

namespace grownups {

/// Ids from here on are the user's own species. A game's species count up from 0, in its order.
inline constexpr SpeciesId firstInventedId{100'000};

constexpr bool isInvented(SpeciesId id)
{
    return id >= firstInventedId;
}

/// The species of one game, in the order of their ids.
class Bestiary
{
public:
    Bestiary() = default;
    explicit Bestiary(std::vector<Species> species) : m_species(std::move(species)) {}

    std::span<const Species> all() const { return m_species; }
    std::size_t size() const { return m_species.size(); }

    /// The place of a species in all(), or size() if there is none such.
    std::size_t indexOf(SpeciesId id) const;
    bool contains(SpeciesId id) const { return indexOf(id) < size(); }

    /// Throws std::out_of_range for an id that is not here.
    const Species& operator[](SpeciesId id) const { return m_species.at(indexOf(id)); }

    /// Takes the place of the species that has its id.
    void replace(Species species) { m_species.at(indexOf(species.id)) = std::move(species); }
    /// By the species' own name, exactly. See names.h for names as people type them.
    std::optional<SpeciesId> named(std::string_view name) const;

private:
    std::vector<Species> m_species;
};

} // namespace grownups
