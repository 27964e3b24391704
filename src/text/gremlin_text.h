#pragma once

#include "core/gremlins/encounter.h"
#include "core/gremlins/harvest.h"

#include <QCoreApplication>

namespace grownups::text {

/// Words for one gremlin and its colony.
class GremlinText
{
    Q_DECLARE_TR_FUNCTIONS(GremlinText)

public:
    static QString label(Attitude attitude);
    static QString label(Intrinsic intrinsic);
    static QString label(LightSource source);
    static QString label(Encounter encounter, bool isHero);

    /// What stands in for a variant's unknown rules; empty for the five games.
    static QString caveat(const Lab& lab);
    /// The paragraphs of its card.
    static QStringList card(const Lab& lab);
    /// The rule that an event follows, with its numbers.
    static QString rule(const EncounterInputs& inputs, int charges, const Lab& lab);
    static QString damage(const LightDamage& damage);
    /// "Divides: 12/12 and a clone of 11/11"
    static QString outcome(const EncounterOutcome& outcome, const EncounterInputs& inputs,
                           const Lab& lab);
    static QString whyBarren(Barren barren);

    /// What the last turn brought, and why the colony has stopped, if it has.
    static QString news(const Colony& colony);
    static QString yield(const Yield& yield, const Colony& colony);

private:
    static QString corpse(const Lab& lab);
    static QStringList specialFacts(const Lab& lab);
    static QString waterRule(Encounter encounter, const EncounterInputs& inputs, const Lab& lab);
    static QString whyStopped(const Colony& colony);
};

} // namespace grownups::text
