#pragma once

#include "core/games/game_catalog.h"
#include "io/archive.h"

namespace grownups {

/// As a variant's file has it, and as a scenario keeps the variants that it uses.
void describe(io::Archive& archive, Variant& variant);

namespace io {

/// A user's variant as one file of JSON. All of these throw InputError.
class VariantFile
{
    Q_DECLARE_TR_FUNCTIONS(VariantFile)

public:
    static constexpr int version = 1;
    static constexpr QStringView suffix = u"grownups-variant";

    /// Whether it says that it is one, however damaged the rest may be.
    static bool isIn(const QString& text);
    static Variant read(const QByteArray& bytes, const GameCatalog& catalog);
    static QByteArray write(Variant variant, const GameCatalog& catalog);
    /// Its id in the catalog. Errors name the file.
    static GameId open(const QString& path, const GameCatalog& catalog);

    /// Why a variant cannot have this name, or nothing if it can.
    static QString objectionToName(const QString& name, const GameCatalog& catalog);
    /// The name of a folder or file, changed if need be so that a variant can have it.
    static QString usableName(const QString& name, const GameCatalog& catalog);
};

} // namespace io
} // namespace grownups
