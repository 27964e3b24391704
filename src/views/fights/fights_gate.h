#pragma once

#include "views/pages/exhibit.h"

namespace grownups {

/// Stands in for what needs the rules of fights, where it cannot be shown.
class FightsGate
{
    Q_DECLARE_TR_FUNCTIONS(FightsGate)

public:
    enum class Subject : std::uint8_t { Monster, Gremlins };

    /// Shows the content, or else why not: the game has no fights, or the monster is dead.
    static QWidget* around(QWidget* content, Document& document, Subject subject);
    /// A page has one gate for a whole tab. Anywhere else an exhibit needs its own.
    static ExhibitView around(ExhibitView view, Document& document, Subject subject, Venue venue);
    /// Says that the game has no fights, with a button to the nearest that has. It is empty
    /// otherwise.
    static QWidget* makeOffer(Document& document, Subject subject);
};

} // namespace grownups
