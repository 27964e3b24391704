#pragma once

#include "io/game_screen.h"
#include "io/growth/status_line.h"
#include "io/pets/message.h"

#include <QCoreApplication>

namespace grownups::io {

/// The game's messages as they were pasted, the oldest first.
struct MessageLog {
    Q_DECLARE_TR_FUNCTIONS(MessageLog)

public:
    /// Whether the text ends with anything that could bear on a pet.
    static bool isIn(const QString& text);
    /// Throws InputError past the limit.
    static MessageLog read(const QString& text);

    /// Whether a stethoscope's line is all that it has to say.
    bool isOneStatusLine() const;
    /// Those that can be read, and are not the hero's.
    std::vector<StatusLine> statusLines() const;

    GameScreen screen;
    QStringList sentences;
    std::vector<Message> messages; ///< One for each sentence.
};

/// Whether a hit is followed by the death of the monster that was hit.
bool isKill(const Message& first, const Message& second);

} // namespace grownups::io
