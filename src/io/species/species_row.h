#pragma once

#include "text/species/findings.h"

namespace grownups::io {

/// One species as a table or a source tree states it, in the product's words or the games' own.
struct SpeciesRow {
    text::FilePlace place;
    std::map<SpeciesField, QString> cells; ///< A field that is not here is left as it is.
    /// Where its next form is stated, if that is somewhere else.
    std::optional<text::FilePlace> pairPlace;

    QString cell(SpeciesField field) const
    {
        const auto found = cells.find(field);
        return found == cells.end() ? QString() : found->second;
    }
    /// Nothing if it has none that can be read.
    std::optional<char> symbol() const;
};

/// The name that the product has for the humanoid form of a were-creature, whose symbol this is.
std::optional<QString> humanoidName(const QString& name, std::optional<char> symbol);

/// The games list a were-creature twice under one name. This gives its humanoid form its own.
void tellNamesakesApart(std::vector<SpeciesRow>& rows);

} // namespace grownups::io
