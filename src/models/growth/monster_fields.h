#pragma once

#include "models/fields/field.h"

#include <QCoreApplication>

namespace grownups {

/// The fields of the monster on show and of its next event.
class MonsterFields
{
    Q_DECLARE_TR_FUNCTIONS(MonsterFields)

public:
    static Fields monster();
    /// Its name, sex and tameness.
    static Fields identity();

    static Field name();
    static Field level();
    static Field maxHp();
    static Field hp();
};

} // namespace grownups
