#pragma once

#include "core/games/game_catalog.h"
#include "io/species/bestiary_import.h"

#include <QCommandLineParser>

namespace grownups::io {

/// A table or a source tree that is named on a command line, with the options that go with it. The
/// window and the command line read it alike. All of these throw InputError.
class BestiaryOption
{
    Q_DECLARE_TR_FUNCTIONS(BestiaryOption)

public:
    struct Outcome {
        GameId game; ///< A new variant for a source tree, and for a table with --replace.
        GameEdits edits;
        std::vector<text::Finding> findings;
        QStringList notes; ///< What the user must know, even without asking for the findings.
    };

    /// --bestiary, --replace, --encoding and --column.
    static QList<QCommandLineOption> options();
    /// Nothing without --bestiary.
    static std::optional<BestiaryOption> in(const QCommandLineParser& parser);
    /// Throws for an option that has no bestiary to apply to.
    static void refuseStrayOptions(const QCommandLineParser& parser);
    BestiaryOption(QString path, const QCommandLineParser& parser);

    /// Lays it over a game and its edits. Without a game, a source tree gets the likeliest, and a
    /// table the default one.
    Outcome check(const GameCatalog& catalog, std::optional<GameId> game,
                  const GameEdits& edits) const;
    /// The same, but a table with an error is refused.
    Outcome read(const GameCatalog& catalog, std::optional<GameId> game,
                 const GameEdits& edits) const;

    QString path;
    QString encoding;
    Unlisted unlisted = Unlisted::Kept;

private:
    Outcome checkTable(const GameCatalog& catalog, const Game& game, const GameEdits& edits) const;
    Outcome checkSource(const GameCatalog& catalog, std::optional<GameId> game,
                        const GameEdits& edits) const;

    QStringList m_columns;
};

} // namespace grownups::io
