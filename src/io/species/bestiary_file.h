#pragma once

#include "io/species/bestiary_import.h"
#include "io/species/species_sheet.h"

namespace grownups::io {

/// A table of species, as CSV or TSV.
class BestiaryFile
{
public:
    /// Throws InputError for what cannot be read as a table at all.
    static BestiaryImport read(const QByteArray& bytes, const Game& original,
                               const GameEdits& edits, const Progress& progress = neverStop);
    static BestiaryImport merge(const SpeciesSheet& sheet, const Game& original,
                                const GameEdits& edits, const Progress& progress = neverStop);
    /// Tab-separated if the name ends in ".tsv". With `only`, it has just the species that those
    /// edits add or change.
    static void save(const QString& path, const Game& game, const GameEdits* only = nullptr);
    static QByteArray write(const Game& game, QChar separator, const GameEdits* only = nullptr);
};

} // namespace grownups::io
