#pragma once

#include "core/species/species_field.h"

#include <QStringList>

namespace grownups::io {

/// Translates between the constants of the games' source, such as MZ_SMALL, and the product's own
/// words. resources/constants.tsv lists them.
class GameConstants
{
public:
    struct Translation {
        QString cell;
        QStringList unknown; ///< Flags that were left out, and attacks that became "exotic".
    };

    /// Whatever is no constant stays as it is.
    static Translation inPlainWords(SpeciesField field, const QString& cell);
    static bool isKnown(const QString& constant);
    /// The names of constants in a cell.
    static QStringList namesIn(const QString& cell);
    /// Those of them that are flags, such as M1_FLY, MR_FIRE and G_GENO.
    static QStringList flagsIn(const QString& cell);
    /// The known constant that this one may be a slip for.
    static std::optional<QString> nearest(const QString& constant);
    /// "M1_" of M1_FLY
    static QString familyOf(const QString& constant);
    /// The traits that these flags speak of: their own, and the others of their families.
    static Traits traitsCoveredBy(const QSet<QString>& flags);
    /// A constant with this prefix that means just this word, and if possible one of those that are
    /// `preferred`. Empty if there is none.
    static QString constantFor(const QString& word, const QStringList& prefixes,
                               const QSet<QString>& preferred);
};

} // namespace grownups::io
