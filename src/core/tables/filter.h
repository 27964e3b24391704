#pragma once

#include "core/body/verdicts.h"
#include "core/tables/inputs.h"

namespace grownups {

bool passes(const Species& species, const SpeciesFilter& filter, const GameOverview& overview,
            const BodySetting& setting);
/// How many of a filter's parts ask for something.
int conditionsIn(const SpeciesFilter& filter);

} // namespace grownups
