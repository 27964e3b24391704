#pragma once

#include "document/document.h"
#include "io/growth/status_line.h"

#include <QWidget>

namespace grownups {

/// Turns a stethoscope's line into the monster on show.
class StatusPaste
{
    Q_DECLARE_TR_FUNCTIONS(StatusPaste)

public:
    /// Asks about the game and the species where the line leaves them open. Throws InputError.
    static void run(const QString& text, Document& document, QWidget* parent);
    /// Asks nothing.
    static void add(const io::StatusLine& status, NamedSpecies species, const Game& game,
                    Document& document);

private:
    static std::optional<GameId> askGame(const io::StatusLine& status, const Document& document,
                                         QWidget* parent);
    static std::optional<NamedSpecies> askSpecies(const io::StatusLine& status,
                                                  const Document& document, QWidget* parent);
};

} // namespace grownups
