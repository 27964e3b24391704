#pragma once

#include "core/scenario/scenario.h"
#include "core/scenario/view_state.h"
#include "io/archive.h"

namespace grownups::io {

// The keys of a scenario file. A key that has been released keeps its name, meaning and default.

void describe(Archive& archive, SpeciesRef& ref);
void describe(Archive& archive, Victim& victim);
void describe(Archive& archive, Birthplace& place);
void describe(Archive& archive, Vitals& vitals);
/// Its species is of the game that the archive has entered.
void describe(Archive& archive, Monster& monster);

void describe(Archive& archive, Victims& victims);
void describe(Archive& archive, ForecastInputs& inputs);
void describe(Archive& archive, FightInputs& inputs);
void describe(Archive& archive, PolymorphInputs& inputs);
void describe(Archive& archive, BodyInputs& inputs);
void describe(Archive& archive, GremlinInputs& inputs);
void describe(Archive& archive, TableInputs& inputs);

/// `before` is the scenario of the slide before, or the file's own for the first slide. What the
/// two have in common is not written again. It is null for the file's own.
void describeScenario(Archive& archive, Scenario& scenario, const Scenario* before);
/// After its scenario, whose species and monsters it names.
void describeView(Archive& archive, const Scenario& scenario, ViewState& view);

} // namespace grownups::io
