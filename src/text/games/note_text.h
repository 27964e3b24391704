#pragma once

#include "core/games/game.h"

#include <QCoreApplication>

namespace grownups::text {

/// The words that come with a game's data.
class NoteText
{
    Q_DECLARE_TR_FUNCTIONS(NoteText)

public:
    /// In the user's language, or else in English.
    static QString translated(const Translated& words);

    // Each of these says what is not modelled, and is empty if there is nothing to say.
    static QString general(const Game& game, NoteTopic topic);
    static QString about(const Species& species, const Game& game, EnumSet<NoteTopic> topics);

    /// One line for each note of the game.
    static QStringList all(const Game& game);
};

} // namespace grownups::text
