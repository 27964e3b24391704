#pragma once

#include "io/source/preprocessor.h"
#include "io/species/species_row.h"

namespace grownups::io {

/// The table `grownups` of a C file, which says what each species grows into.
struct GrowthPairs {
    Q_DECLARE_TR_FUNCTIONS(GrowthPairs)

public:
    struct Pair {
        QString young; ///< PM_LITTLE_DOG
        QString adult;
        text::FilePlace place;
    };

    /// Nothing if the file has no such table.
    static std::optional<GrowthPairs> read(const Preprocessor& code);
    /// The constant that the games' build makes of a species' name.
    static QString constantOf(const QString& name);

    /// Gives every row its next form, or none. `constants` has the one of each row. The first pair
    /// for a species counts. It returns the others, with names in place of the constants.
    std::vector<Pair> link(std::vector<SpeciesRow>& rows, const QStringList& constants);

    text::FilePlace place;
    std::vector<Pair> pairs;
    std::vector<text::Finding> findings;
};

} // namespace grownups::io
