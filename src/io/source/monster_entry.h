#pragma once

#include "io/source/enum_values.h"
#include "io/source/preprocessor.h"
#include "io/species/species_row.h"

namespace grownups::io {

/// One MON(…) of a monster table. Variants give it other arguments in other orders, so each is told
/// by its shape.
struct MonsterEntry {
    Q_DECLARE_TR_FUNCTIONS(MonsterEntry)

public:
    /// An entry has exactly one LVL(…).
    static int levelCallsIn(const std::vector<CTokens>& arguments);
    static MonsterEntry read(const CToken& macro, std::vector<CTokens> arguments,
                             const Preprocessor& code, const EnumValues& enums);

    std::optional<SpeciesRow> row; ///< Nothing if it is no species.
    QString constant;              ///< Such as PM_LITTLE_DOG, if it states its own.
    QStringList errors;
    QStringList warnings;
};

} // namespace grownups::io
