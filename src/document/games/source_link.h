#pragma once

#include "io/source/variant_source.h"

namespace grownups {

/// A source tree as it was read, and the variant that it gave.
struct SourceReading {
    GameId variant;
    std::shared_ptr<const io::VariantSource> source;
    std::vector<text::Finding> findings;
};

/// How a variant is made from a source tree.
struct SourceLink {
    QString name;
    QString path;
    GameId rules; ///< A built-in game.
    io::Unlisted unlisted = io::Unlisted::Kept;
    QString encoding;

    /// These throw InputError.
    SourceReading read(const GameCatalog& catalog, const Progress& progress) const;
    SourceReading apply(std::shared_ptr<const io::VariantSource> source, const GameCatalog& catalog,
                        const Progress& progress) const;
};

} // namespace grownups
