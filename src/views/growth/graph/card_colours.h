#pragma once

#include "core/growth/game_overview.h"
#include "core/scenario/view_state.h"
#include "views/widgets/legend.h"

#include <QCoreApplication>

namespace grownups {

/// The ways to colour the graph's cards, each a few classes on one scale.
class CardColours
{
    Q_DECLARE_TR_FUNCTIONS(CardColours)

public:
    static QString label(Colouring colouring);
    static std::vector<LegendEntry> legend(Colouring colouring);
    /// The figure that the colour stands for, so that colour is never the only sign of it.
    static int figureOf(Colouring colouring, const Species& species, const Cap& cap);
    static QColor colourOf(Colouring colouring, int figure);
};

} // namespace grownups
