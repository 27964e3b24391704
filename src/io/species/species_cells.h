#pragma once

#include "core/species/species_field.h"

#include <QCoreApplication>
#include <QStringList>

namespace grownups::io {

/// Reads the values of species as people type them.
class SpeciesCells
{
    Q_DECLARE_TR_FUNCTIONS(SpeciesCells)

public:
    using FindSpecies = std::function<std::optional<SpeciesId>(const QString&)>;

    struct Reading {
        FieldValue value;
        QStringList newWords;        ///< Kept, though the vocabulary lacks them.
        QStringList unreadableWords; ///< Left out of a list.
    };

    /// Without case, spacing and punctuation, by which words are compared.
    static QString folded(const QString& words);
    /// Throws InputError with the cause. An empty cell is no next form, name, list or fixed HP.
    static Reading read(SpeciesField field, const QString& cell, const FindSpecies& find);
    static bool clearsWhenEmpty(SpeciesField field);
    /// Throws InputError for a name that is too long, or has no substance.
    static std::string name(const QString& cell);

private:
    static int number(QString cell, Range range);
    static Fraction hpScale(const QString& cell);
    static HpGrowth hpGrowth(const QString& cell);
    static Attacks attacks(const QString& cell, Reading& reading);
};

} // namespace grownups::io
