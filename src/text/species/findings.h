#pragma once

#include "core/species/species_field.h"
#include "core/species/species_warnings.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

/// One result of checking species, whether in a file or in a game.
struct Finding {
    struct Cell {
        SpeciesId species;
        SpeciesField field;
    };

    bool isError = false;
    QString code;
    QString species;
    int line = 0; ///< 0 where there is no file.
    QString message;
    std::optional<Cell> cell; ///< Set if it is about one value that was left out.
};

class Findings
{
    Q_DECLARE_TR_FUNCTIONS(Findings)

public:
    static Finding of(const SpeciesWarning& warning, const Game& game);
    static Table table(const std::vector<Finding>& findings);
    /// "line 3: error: …"
    static QString line(const Finding& finding);
    static QString summary(const std::vector<Finding>& findings);
};

} // namespace grownups::text
