#pragma once

#include "models/fields/field.h"

#include <QCoreApplication>

namespace grownups {

class BodyFields
{
    Q_DECLARE_TR_FUNCTIONS(BodyFields)

public:
    /// Of the species in the inspector.
    static Fields species();
    static Fields circumstances();
};

} // namespace grownups
