#pragma once

#include "views/pages/exhibit.h"

namespace grownups {

class FightExhibits
{
    Q_DECLARE_TR_FUNCTIONS(FightExhibits)

public:
    static Exhibits all();

private:
    static ExhibitView foes(Document& document, Venue venue);
    static ExhibitView duel(Document& document, Venue venue);
    static ExhibitView peacefulPeople(Document& document, Venue venue);
};

} // namespace grownups
