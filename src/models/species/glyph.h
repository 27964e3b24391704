#pragma once

#include "core/species/species.h"

#include <Qt>

namespace grownups {

/// A species as the game's map shows it.
struct Glyph {
    char symbol = '?';
    Color color = Color::Gray;

    static Glyph of(const Species& species) { return {species.symbol, species.color}; }
    bool operator==(const Glyph&) const = default;
};

/// Roles that any model with species in it may answer.
enum SpeciesRole : int {
    SpeciesIdRole = Qt::UserRole,
    GlyphRole,
    EditedRole,
    GenocidedRole,
    SortRole,
};

} // namespace grownups
