#pragma once

#include "models/fields/field.h"

#include <QCoreApplication>

namespace grownups {

class BodyFields
{
    Q_DECLARE_TR_FUNCTIONS(BodyFields)

public:
    /// Of the form that is being edited.
    static Fields species();
    static Fields circumstances();
    /// Of a hero who has been turned into it.
    static Fields hero();
    static Field load();
};

} // namespace grownups
