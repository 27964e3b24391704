#pragma once

#include "core/growth/possible_states.h"

#include <QJsonArray>
#include <QStringList>

namespace grownups::cli {

// In both of these, states that differ only in sex are merged.
QJsonArray statesJson(const PossibleStates& states, const Game& game);
/// A line for each form and level.
QStringList statesLines(const PossibleStates& states, const Game& game);

} // namespace grownups::cli
