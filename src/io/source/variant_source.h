#pragma once

#include "core/games/game_catalog.h"
#include "io/source/growth_pairs.h"
#include "io/source/source_tree.h"
#include "io/species/bestiary_import.h"
#include "io/species/encoding_report.h"
#include "io/species/species_row.h"

namespace grownups::io {

/// What a variant's source tree says of its species, whichever game's rules it follows. Nothing in
/// the tree is compiled or run.
struct VariantSource {
    Q_DECLARE_TR_FUNCTIONS(VariantSource)

public:
    struct Likeness {
        GameId game;
        int sharedSpecies = 0;
    };

    /// A folder or a monster file. Throws InputError, which names it.
    static VariantSource open(const QString& path, const QString& encoding = {},
                              const Progress& progress = neverStop);
    static VariantSource read(SourceTree tree, const Progress& progress = neverStop);
    /// What a source tree cannot tell.
    static QString caveat();

    /// All the built-in games, the likeliest first.
    std::vector<Likeness> likelyGames(const GameCatalog& catalog) const;
    /// With all that the check finds.
    BestiaryImport mergeInto(const Game& original, Unlisted unlisted,
                             const Progress& progress = neverStop) const;

    QString name; ///< Of its folder.
    std::vector<SpeciesRow> rows;
    QStringList constants; ///< For each row, such as PM_LITTLE_DOG.
    std::optional<text::FilePlace> pairTable;
    std::vector<GrowthPairs::Pair> secondPairs;
    std::vector<text::Finding> findings;
    EncodingReport encoding;
    QStringList files; ///< All that were read, by their full paths.
};

} // namespace grownups::io
