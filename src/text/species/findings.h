#pragma once

#include "core/species/species_field.h"
#include "core/species/species_warnings.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

struct FilePlace {
    QString file; ///< Within a source tree. Empty for a table, which is one file.
    int line = 0; ///< 0 where there is none.

    bool operator==(const FilePlace&) const = default;
    bool operator<(const FilePlace& other) const
    {
        return std::tie(file, line) < std::tie(other.file, other.line);
    }
};

/// One result of checking species, whether in a file or in a game.
struct Finding {
    struct Cell {
        SpeciesId species;
        SpeciesField field;
    };

    /// Another spelling for some text in a field.
    struct Suggestion {
        SpeciesField field{};
        QString typed;
        QString meant;
    };

    bool isError = false;
    QString code;
    QString species;
    FilePlace place;
    QString message;
    std::optional<Cell> cell; ///< Set if it is about one value that was left out.
    std::optional<Suggestion> suggestion;
};

class Findings
{
    Q_DECLARE_TR_FUNCTIONS(Findings)

public:
    static Finding of(const SpeciesWarning& warning, const Game& game);
    static Table table(const std::vector<Finding>& findings);
    /// "error" or "warning"
    static QString severity(const Finding& finding);
    /// "line 3", or "src/monst.c:3"
    static QString place(const FilePlace& place);
    static QString question(const Finding::Suggestion& suggestion);
    /// "line 3: error: …"
    static QString line(const Finding& finding);
    static QString summary(const std::vector<Finding>& findings);
};

} // namespace grownups::text
