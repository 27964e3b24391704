#pragma once

#include "core/gremlins/encounter.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

/// Words for one event that befalls one gremlin.
class EncounterText
{
    Q_DECLARE_TR_FUNCTIONS(EncounterText)

public:
    /// The rule that it follows, with its numbers.
    static QString rule(const EncounterInputs& inputs, int charges, const GremlinSetup& setup);
    /// A row for each outcome, with its odds.
    static Table table(std::span<const EncounterOutcome> outcomes, const EncounterInputs& inputs,
                       const GremlinSetup& setup);

private:
    /// "It divides into 12/12 HP and a clone of 11/11 (hostile)."
    static QString outcome(const EncounterOutcome& outcome, const EncounterInputs& inputs,
                           const GremlinSetup& setup);
    static QString waterRule(Encounter encounter, const EncounterInputs& inputs,
                             const GremlinSetup& setup);
};

} // namespace grownups::text
