#pragma once

#include "io/scenario/scenario_file.h"

namespace grownups::io {

/// A scenario as one word for chat: "grownups:", then its file packed, then a full stop.
class ShareCode
{
    Q_DECLARE_TR_FUNCTIONS(ShareCode)

public:
    static QString write(const SavedWork& work, const GameCatalog& catalog);
    static bool isIn(const QString& text);
    /// Finds the code among other text, however it was wrapped. Throws InputError.
    static SavedWork read(const QString& text, const GameCatalog& catalog);

    /// Whether a file is a text with a code in it, and so no scenario file.
    static bool isInFile(const QString& text);
    /// The text of a scenario file, or of a file with a code in it. Throws InputError.
    static SavedWork readAnyFile(const QString& text, const GameCatalog& catalog);
};

} // namespace grownups::io
