#pragma once

#include "io/source/variant_source.h"

namespace grownups::io {

/// The user's edits of a game, as changes to make in its source.
class ChangeList
{
    Q_DECLARE_TR_FUNCTIONS(ChangeList)

public:
    /// A line for each change. With the game's source, it begins with the file and line, and uses
    /// that tree's own constants.
    static QStringList of(const Game& original, const GameEdits& edits,
                          const VariantSource* source);
};

} // namespace grownups::io
