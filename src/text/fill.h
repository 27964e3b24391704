#pragma once

#include "core/enum_words.h"
#include "core/games/game_id.h"
#include "core/odds/fraction.h"

#include <QString>

#include <string>

namespace grownups::text {

inline QString toText(const QString& value)
{
    return value;
}
inline QString toText(std::string_view value)
{
    return QString::fromUtf8(value.data(), static_cast<qsizetype>(value.size()));
}
inline QString toText(const std::string& value)
{
    return QString::fromStdString(value);
}
inline QString toText(int value)
{
    return QString::number(value);
}
inline QString toText(const Fraction& value)
{
    return toText(value.toString());
}

/// The fixed word of an enumerator, as files and JSON have it. See labels.h for people's words.
template <WordEnum E>
QString keyOf(E value)
{
    return toText(wordOf(value));
}

inline QString keyOf(GameId game)
{
    return toText(game.key());
}

/// Fills %1, %2… in one pass, so that a "%1" in a user's own name stays as it is.
/// An object and not a function, so that argument lookup never finds std::fill instead.
inline constexpr auto fill = [](const QString& pattern, const auto&... values) {
    return pattern.arg(toText(values)...);
};

inline QString capitalised(QString phrase)
{
    if (!phrase.isEmpty()) {
        phrase[0] = phrase[0].toUpper();
    }
    return phrase;
}

} // namespace grownups::text
