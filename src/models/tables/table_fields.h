#pragma once

#include "models/fields/field.h"

#include <QCoreApplication>

namespace grownups {

/// The inputs of the Tables page.
class TableFields
{
    Q_DECLARE_TR_FUNCTIONS(TableFields)

public:
    static Fields kinds();
    static Fields traits();
    static Fields verdicts();
    static FieldList bounds();
    /// The scenario's, unless an older file gave the tables one of their own.
    static Field victimLevel();
    static Field onlyLikelyPets();
    static Fields games();
};

} // namespace grownups
