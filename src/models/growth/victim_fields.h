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
    /// The slider that stands beside the events, while the victims are all of one level.
    static Fields level();
    static Fields choice();
    static FieldList listedVictims();
    static Fields place();
};

} // namespace grownups
