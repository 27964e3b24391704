#pragma once

#include "io/source/preprocessor.h"
#include "io/species/species_row.h"

namespace grownups::io {

/// The MON(…) entries of a C file. Variants give that macro other names, so an entry is any call
/// with an LVL(…) among its arguments.
struct MonsterTable {
    Q_DECLARE_TR_FUNCTIONS(MonsterTable)

public:
    /// The macros that the preprocessor must leave as they are, for their shapes to be seen.
    static bool keeps(const Macro& macro);
    static MonsterTable read(const Preprocessor& code, const Progress& progress);

    std::vector<SpeciesRow> rows;
    /// For each row, the name by which the source refers to it, such as PM_LITTLE_DOG. Empty where
    /// the entry does not state it.
    QStringList constants;
    std::vector<text::Finding> findings;
};

} // namespace grownups::io
