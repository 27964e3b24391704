#pragma once

#include "core/species/bestiary.h"

#include <QString>

namespace grownups::io {

/// People may write "Dwarf Lord" for the dwarf leader. In a game's source, that is another species.
enum class NameMatching : std::uint8_t { Forgiving, Exact };

/// Finds the species that a file means by a name, among a game's and those that the file adds.
class RowNames
{
public:
    RowNames(const Bestiary& bestiary, NameMatching matching);

    void add(const Species& species);
    std::optional<SpeciesId> find(const QString& name) const;

private:
    NameMatching m_matching;
    std::unordered_map<std::string, SpeciesId> m_exact;
    std::unordered_map<std::string, SpeciesId> m_folded;
};

} // namespace grownups::io
