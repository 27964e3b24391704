#pragma once

#include "views/widgets/translation.h"

#include <QLabel>

namespace grownups {

enum class LabelStyle : std::uint8_t {
    Plain,
    Heading,
    Title,   ///< Of a card.
    Section, ///< Small capitals over a group of controls.
    Note,
    Warning,
};

/// Also makes the label show plain text, so that no name can turn into markup, and explain the
/// games' terms on hover.
void setStyle(QLabel* label, LabelStyle style);
QLabel* makeLabel(LabelStyle style, const QString& words = {}, QWidget* parent = nullptr);
/// For words that change only with the language.
QLabel* makeLabel(LabelStyle style, const Phrase& words);
/// Hides the label while it has nothing to say.
void setOptionalText(QLabel* label, const QString& words);
/// Gives a widget the background of a card, in place of the window's.
void fillLikeCard(QWidget* widget);

} // namespace grownups
