#pragma once

#include "core/scenario/view_state.h"

namespace grownups {

/// As the user has arranged a table. Until then it leaves out the columns that are mostly empty or
/// repeat another, so that the rest fit the window.
TableArrangement arrangementOf(TablesTab tab, const ViewState& view);

} // namespace grownups
