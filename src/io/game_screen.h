#pragma once

#include <QStringList>

#include <optional>

namespace grownups::io {

/// Text that was copied from a game's screen or its message history, without what frames it:
/// borders, the map, prompts to go on, and the prefixes of a chat.
struct GameScreen {
    static GameScreen read(const QString& text);

    /// The sentences of its lines in order, each on one line. Questions and what was typed in
    /// answer are left out, and so is an unfinished last sentence, unless it is a status line.
    QStringList messages() const;

    QStringList lines; ///< Of the message window, still wrapped.

    // From the last status bar, if there is one.
    std::optional<int> depth;
    std::optional<int> heroLevel;
    bool isHallucinating = false;
};

} // namespace grownups::io
