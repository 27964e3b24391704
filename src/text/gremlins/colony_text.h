#pragma once

#include "core/gremlins/harvest.h"

#include <QCoreApplication>

namespace grownups::text {

class ColonyText
{
    Q_DECLARE_TR_FUNCTIONS(ColonyText)

public:
    /// What the last turn brought, and why the colony has stopped, if it has.
    static QString news(const Colony& colony);
    /// What a light would do to the colony as it is now.
    static QString effect(const Light& light, const Colony& colony);
    static QString yield(const Yield& yield, const Colony& colony);

private:
    static QString whyStopped(const Colony& colony);
};

} // namespace grownups::text
