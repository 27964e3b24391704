#pragma once

#include "views/pages/page.h"

namespace grownups {

/// Who turns up, one duel, the peaceful people, and what a polymorph would bring.
class FightsPage : public Page
{
    Q_OBJECT

public:
    explicit FightsPage(const PageContext& context);

private:
    QWidget* makeTab(FightsTab tab);

    QWidget* makePolymorphAnswer();
    QWidget* makePlaceSliders();
    QWidget* makeDuelPanel();
};

} // namespace grownups
