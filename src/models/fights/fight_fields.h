#pragma once

#include "models/fields/field.h"

namespace grownups {

/// The inputs of a duel and of a polymorph.
class FightFields
{
    Q_DECLARE_TR_FUNCTIONS(FightFields)

public:
    static Fields pet();
    static Fields foe(const Document& document);
    static Field polymorphSource();
    static Field tries();
};

} // namespace grownups
