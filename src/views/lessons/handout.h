#pragma once

#include "core/games/game_catalog.h"
#include "core/lessons/lesson.h"

#include <QCoreApplication>

namespace grownups {

/// A lesson on A4 paper, two slides to a page.
class Handout
{
    Q_DECLARE_TR_FUNCTIONS(Handout)

public:
    /// Without them, a question has room to write in place of its view and its answer.
    enum class Answers : std::uint8_t { Shown, Hidden };

    /// Throws InputError if what a slide shows cannot be worked out.
    static QByteArray pdfOf(const QString& title, const Slides& slides, const GameCatalog& catalog,
                            Answers answers);
};

} // namespace grownups
