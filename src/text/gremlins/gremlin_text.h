#pragma once

#include "core/gremlins/encounter.h"

#include <QCoreApplication>

namespace grownups::text {

/// The gremlin lab's vocabulary, and the gremlin's card.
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
    /// The paragraphs of its card.
    static QStringList card(const GremlinSetup& setup);
    static QString damage(const LightDamage& damage);
    static QString obstacleToDivision(DivisionObstacle obstacle);

private:
    static QString corpse(const GremlinSetup& setup);
    static QStringList specialFacts(const GremlinSetup& setup);
};

} // namespace grownups::text
