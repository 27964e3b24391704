#pragma once

#include <QBoxLayout>
#include <QWidget>

class QScrollArea;

namespace grownups {

inline constexpr int cardGap = 8;

struct Part {
    /// Implicit, so that a list of parts can be a list of widgets.
    Part(QWidget* widget, int stretch = 0) : widget(widget), stretch(stretch) {}

    QWidget* widget; ///< Null for empty space.
    int stretch;
};

QWidget* row(std::initializer_list<Part> parts, int spacing = cardGap);
QWidget* column(std::initializer_list<Part> parts, int spacing = cardGap);
/// A hairline across a column.
QWidget* makeRule();
/// Puts a widget on a card, with a margin.
QWidget* onCard(QWidget* content);
/// What a page puts at its side: these parts from the top down, scrolling where they do not fit.
QWidget* sidePanelOf(std::initializer_list<Part> parts);
/// Lets a widget on a card scroll up and down where it does not fit.
QScrollArea* scrolling(QWidget* content);

/// Carries out every layout that is pending. Left to itself, a new size climbs one parent with each
/// round of the event loop, and the window can be painted halfway.
void finishLayouts();

} // namespace grownups
