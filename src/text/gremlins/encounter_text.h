#pragma once

#include "core/gremlins/encounter.h"
#include "text/tables/table.h"

#include <QCoreApplication>

#include <span>

namespace grownups::text {

/// Words for one event that befalls one gremlin.
class EncounterText
{
    Q_DECLARE_TR_FUNCTIONS(EncounterText)

public:
    /// The rule that it follows, with its numbers: a sentence for each step.
    static QStringList rule(const EncounterInputs& inputs, int charges, const GremlinSetup& setup);
    /// A row for each outcome, with its chance.
    static Table table(std::span<const EncounterOutcome> outcomes, const EncounterInputs& inputs,
                       const GremlinSetup& setup);

private:
    /// "It divides. It keeps 12 HP, and its clone (hostile) has 11 HP."
    static QString outcome(const EncounterOutcome& outcome, const EncounterInputs& inputs,
                           const GremlinSetup& setup);
    static QStringList waterRule(Encounter encounter, const EncounterInputs& inputs,
                                 const GremlinSetup& setup);
};

} // namespace grownups::text
