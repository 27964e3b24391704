#pragma once

#include "core/shared_list.h"
#include "core/species/species.h"

namespace grownups {

/// Ids from here on are the user's own species. A game's species count up from 0, in its order.
inline constexpr SpeciesId firstInventedId{100'000};

constexpr bool isInvented(SpeciesId id)
{
    return id >= firstInventedId;
}

/// It refers to the names of the bestiary that it was made from.
using IdsByName = std::unordered_map<std::string_view, SpeciesId>;

/// The species of one game, in the order of their ids. Copies share the species that neither has
/// changed, so an edited game costs only what differs.
class Bestiary
{
public:
    Bestiary() = default;
    explicit Bestiary(std::vector<Species> species);
    explicit Bestiary(SharedTable<Species> species);

    const SharedTable<Species>& all() const { return m_species; }
    std::size_t size() const { return m_places.size(); }

    /// The place of a species in all(), or size() if there is none such.
    std::size_t indexOf(SpeciesId id) const;
    bool contains(SpeciesId id) const { return indexOf(id) < size(); }

    /// Throws std::out_of_range for an id that is not here.
    const Species& operator[](SpeciesId id) const { return *m_places.at(indexOf(id)); }

    /// Takes the place of the species that has its id.
    void replace(Species species);
    /// Whether it has this species, with all the same stats. One that it shares needs no comparing.
    bool hasExactly(const Species& species) const;
    /// By the species' own name, exactly. See names.h for names as people type them.
    std::optional<SpeciesId> named(std::string_view name) const;
    /// For looking up many names.
    IdsByName idsByName() const;

private:
    SharedTable<Species> m_species;
    std::vector<const Species*> m_places; ///< Into m_species, which is slower to index.
};

} // namespace grownups
