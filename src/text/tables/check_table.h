#pragma once

#include "core/progress.h"
#include "text/species/findings.h"

namespace grownups::text {

/// What the check finds: first what the user's edits bring in, then what is in the game's source
/// tree or, if it has none, the game's own oddities.
struct CheckTable {
    Q_DECLARE_TR_FUNCTIONS(CheckTable)

public:
    /// `inSource` is null for a game that was not read from a source tree.
    static CheckTable of(const Game& game, const Game& original,
                         const std::vector<Finding>* inSource, const Progress& progress);

    Table withoutGamesOwn() const;

    QString summary;
    Table table;
    std::vector<std::optional<SpeciesId>> species; ///< The one that each row is about.
    std::optional<int> fromGame; ///< Nothing for a source tree, whose findings are all the user's.
};

} // namespace grownups::text
