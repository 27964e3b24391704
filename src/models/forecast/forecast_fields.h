#pragma once

#include "models/fields/field.h"

#include <QCoreApplication>

namespace grownups {

/// The inputs of the Forecast page.
class ForecastFields
{
    Q_DECLARE_TR_FUNCTIONS(ForecastFields)

public:
    static Fields target();

    static Field kills();

    static FieldList planSteps();
};

} // namespace grownups
