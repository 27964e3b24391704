#pragma once

#include "views/growth/graph/graph_scene.h"

namespace grownups {

/// Where an arrow key leads from the current species: left and right along growth edges, and
/// otherwise to the nearest card that way.
std::optional<NamedSpecies> neighbourOf(const GraphScene& scene, const Results& results,
                                        Qt::Key key);

} // namespace grownups
