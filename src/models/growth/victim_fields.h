#pragma once

#include "models/fields/field.h"

#include <QCoreApplication>

namespace grownups {

/// The one choice of victims and the one place, which events, forecasts and births share.
class VictimFields
{
    Q_DECLARE_TR_FUNCTIONS(VictimFields)

public:
    static QString label(VictimSource source);
    static Field level();
    /// The same, shown only while the victims are all of one level.
    static Field levelIfUsed();
    static Fields choice();
    static FieldList listedVictims();
    static Field depth();
    static Field heroLevel();
    static Fields place();
};

} // namespace grownups
