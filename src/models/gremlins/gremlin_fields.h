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
    static Fields colony();
    static Field charges();
    static Fields encounter();
    static Fields theft();
    static Fields intrinsics();
};

} // namespace grownups
