#pragma once

#include "models/fields/field.h"

#include <QCoreApplication>

namespace grownups {

/// The inputs of the Gremlins page.
class GremlinFields
{
    Q_DECLARE_TR_FUNCTIONS(GremlinFields)

public:
    static Fields subject();

    static Field colonyHp();
    static Field pool();
    static Field turns();
    /// All about the first gremlins but their maximum HP.
    static Fields founders();
    static Field fountains();
    static Field healing();
    static Field prey();
    static Field preyLevel();
    static Field charges();

    static Field event();
    static Fields encounter();

    static Field target();
    static Field hour();
    static Field hits();
    static Fields theft();
    static Fields intrinsics();
};

} // namespace grownups
