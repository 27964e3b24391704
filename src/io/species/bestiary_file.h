#pragma once

#include "core/games/game_edits.h"
#include "core/progress.h"
#include "text/species/findings.h"

namespace grownups::io {

/// What a bestiary file would do to a game.
struct BestiaryImport {
    GameEdits edits; ///< With the file laid over them, less its faulty cells.
    text::Table changes;
    int added = 0;
    int changed = 0;
    std::vector<text::Finding> findings; ///< In the order of their lines.

    bool hasErrors() const { return std::ranges::any_of(findings, &text::Finding::isError); }
};

class BestiaryFile
{
    Q_DECLARE_TR_FUNCTIONS(BestiaryFile)

public:
    /// Throws InputError for what cannot be read as a table at all.
    static BestiaryImport read(const QByteArray& bytes, const Game& original,
                               const GameEdits& edits, const Progress& progress = neverStop);
    static BestiaryImport open(const QString& path, const Game& original, const GameEdits& edits,
                               const Progress& progress = neverStop);
    /// The same, but any error in it is an InputError too.
    static GameEdits openClean(const QString& path, const Game& original, const GameEdits& edits);
    /// Tab-separated if the name ends in ".tsv". With `only`, it has just the species that those
    /// edits add or change.
    static void save(const QString& path, const Game& game, const GameEdits* only = nullptr);
    static QByteArray write(const Game& game, QChar separator, const GameEdits* only = nullptr);
};

} // namespace grownups::io
