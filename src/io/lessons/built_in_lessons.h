#pragma once

#include "io/scenario/scenario_file.h"

namespace grownups::io {

/// The lessons that come with the product: the files of resources/lessons, in the order of their
/// names. A file's name is a number, a hyphen and its key.
class BuiltInLessons
{
public:
    static QStringList keys();
    /// With its words in the current language. The key must be one of the list.
    static Lesson open(const QString& key, const GameCatalog& catalog);
};

} // namespace grownups::io
