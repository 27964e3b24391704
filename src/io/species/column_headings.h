#pragma once

#include "core/species/species_field.h"

#include <QStringList>

namespace grownups::io {

/// A field that a column may hold, by its heading.
struct HeadingMeaning {
    /// A surer meaning takes a field first, so that "base_level" wins over "Level" beside it.
    enum class Certainty : std::uint8_t { Own, Usual, Possible, LastResort };

    SpeciesField field{};
    Certainty certainty{};
};

/// The surest first. Case, spacing and punctuation do not count.
std::vector<HeadingMeaning> meaningsOfHeading(const QString& heading);

/// Whether several columns can make up the field together, as "Attack 1" and "Attack 2" do.
constexpr bool isList(SpeciesField field)
{
    return field >= SpeciesField::Attacks && field <= SpeciesField::Traits;
}

} // namespace grownups::io
