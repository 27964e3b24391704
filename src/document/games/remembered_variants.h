#pragma once

#include "document/games/source_link.h"

#include <QMap>

namespace grownups {

/// The variants that were saved or opened on this computer, which stand among the games in later
/// scenarios too. Their paths are in the settings, and never in a scenario, which may be passed on.
class RememberedVariants
{
public:
    /// The file or source tree of each, by its name.
    static QMap<QString, QString> paths();
    /// Without a path, it is forgotten.
    static void setPath(const QString& name, const std::optional<QString>& path);

    static void setSource(const SourceLink& link);
    /// Nothing unless the variant of this name comes from a source tree.
    static std::optional<SourceLink> sourceOf(const QString& name, const GameCatalog& catalog);
    static std::optional<SourceLink> sourceAt(const QString& path, const GameCatalog& catalog);
};

} // namespace grownups
