#pragma once

#include "core/species/vocabulary.h"

#include <QColor>
#include <QFont>
#include <QPalette>

namespace grownups {

/// The product's colours by their purpose. They follow from a palette, so no one has to own them.
struct Theme {
    explicit Theme(const QPalette& palette);
    /// From the application's palette.
    static Theme current();

    /// For data that is told apart by colour, in an order that colour-blind eyes can follow.
    QColor series(std::size_t index) const;
    /// A background for text, on a scale from 0 to 1 that darkens as it goes in a light theme.
    QColor scale(double share) const;

    bool dark;
    QColor window;
    QColor card;
    QColor border;
    QColor grid;
    QColor text;
    QColor muted;
    QColor accent; ///< The rules' answer.
    QColor onAccent;
    QColor accentSoft;
    QColor marker; ///< The user's own monster, and its dice.
    QColor whatIf; ///< The user's edits, and the ghosts of what was there before.
    QColor whatIfSoft;
    QColor danger;
    QColor tile;
};

/// The palette's role for Theme::whatIf, for labels.
inline constexpr QPalette::ColorRole whatIfRole = QPalette::BrightText;

enum class ThemeChoice : std::uint8_t { System, Light, Dark, Contrast };
template <>
inline constexpr auto enumWords<ThemeChoice> =
    std::to_array<std::string_view>({"system", "light", "dark", "contrast"});

/// Gives the application its style and palette. The system's is light or dark, as it was at
/// start-up.
void applyTheme(ThemeChoice choice = ThemeChoice::Light);

/// A game colour, as it shows on a glyph's dark tile.
QColor glyphColor(Color color);
QColor blend(const QColor& from, const QColor& to, double share);
QFont scaled(QFont font, double factor, QFont::Weight weight = QFont::Normal);
/// For captions, axis labels and notes.
inline QFont smaller(const QFont& font, QFont::Weight weight = QFont::Normal)
{
    return scaled(font, 0.9, weight);
}

} // namespace grownups
