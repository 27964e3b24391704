#pragma once

#include "cli/command.h"
#include "core/pets/observation.h"

namespace grownups::cli {

/// One value of --saw, such as "kill=jackal". A status line may add notes. Throws InputError.
Observation observationOf(const QString& value, SpeciesId firstForm, const Game& game,
                          QStringList& notes);

} // namespace grownups::cli
