#pragma once

#include "core/species/names.h"
#include "io/input_error.h"
#include "text/fill.h"

#include <QCoreApplication>

namespace grownups::io {

/// Reads what people type after an option, for the window and the command line alike.
/// Each function throws an InputError that names `option`.
class Arguments
{
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    static int number(const QString& option, const QString& value, Range range);
    /// By its id or its title.
    static GameId game(const QString& option, const QString& value);
    /// The values of --game and --variant. If both are given, the variant must be of that game.
    static std::optional<GameId> gameOrVariant(const std::optional<QString>& gameName,
                                               const std::optional<QString>& variantPath);
    /// "5.0.0, 3.6.7"
    static QString keysOf(const std::vector<GameId>& games);
    /// Refuses a near miss, with suggestions. `option` is empty for a bare argument.
    static NamedSpecies species(const QString& option, const QString& value, const Game& game);

    template <WordEnum E>
    static QStringList choices()
    {
        QStringList words;
        for (const E value : allOf<E>()) {
            words << text::keyOf(value);
        }
        return words;
    }

    template <WordEnum E>
    static E choice(const QString& option, const QString& value)
    {
        if (const auto chosen = fromWord<E>(value.trimmed().toLower().toStdString())) {
            return *chosen;
        }
        throw notAChoice(option, value, choices<E>());
    }

    static InputError notAChoice(const QString& option, const QString& value,
                                 const QStringList& choices);
};

} // namespace grownups::io
