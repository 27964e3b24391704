#pragma once

#include "core/growth/events.h"

#include <QCoreApplication>

namespace grownups::text {

/// All that the window calls one kind of event.
struct EventWords {
    Q_DECLARE_TR_FUNCTIONS(EventWords)

public:
    static EventWords of(EventKind kind, int count = 1);

    QString name;     ///< In the undo history.
    QString sentence; ///< As the user chooses it: "It kills a monster".
    QString plural;   ///< As a step of a plan.
    QString counted;  ///< "2 wraith corpses"
};

} // namespace grownups::text
