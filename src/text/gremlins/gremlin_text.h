#pragma once

#include "core/gremlins/encounter.h"

#include <QCoreApplication>

namespace grownups::text {

/// The words that all of the Gremlins page shares.
class GremlinText
{
    Q_DECLARE_TR_FUNCTIONS(GremlinText)

public:
    static QString label(Attitude attitude);
    static QString label(Intrinsic intrinsic);
    static QString label(LightSource source);
    static QString label(Encounter encounter, bool isHero);

    /// What is not modelled for this species and these rules, if anything.
    static QString caveat(const GremlinSetup& setup);
    /// "12 HP", or "7 of 12 HP" for one that is wounded.
    static QString health(Health health);
    static QString damage(const LightDamage& damage);
    static QString obstacleToDivision(DivisionObstacle obstacle);
};

} // namespace grownups::text
