#pragma once

#include "models/fields/field.h"

namespace grownups {

/// The inputs of the farm, and of the pet that clears a colony.
class FarmFields
{
    Q_DECLARE_TR_FUNCTIONS(FarmFields)

public:
    static Field round();
    static Field conflictTurns();
    static Field harvestKills();
    static Fields conflict();
    static Fields harvest();
    static Field healing();
    static Fields pet();
};

} // namespace grownups
