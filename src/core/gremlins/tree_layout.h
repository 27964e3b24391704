#pragma once

#include "core/gremlins/colony.h"

namespace grownups {

/// A colony's family tree, folded to fit. Places are in columns and rows, not pixels.
struct TreeLayout {
    struct Node {
        std::size_t member = 0;
        std::size_t above = Colony::none; ///< Its parent's place among the nodes.
        double column = 0;
        int row = 0;
        bool isTip = true; ///< Nothing is drawn under it: it is one gremlin, or a folded branch.
        int living = 0;    ///< In its whole branch.
        int dead = 0;
        int hp = 0;

        bool isFolded() const { return isTip && living + dead > 1; }
    };

    std::vector<Node> nodes; ///< Parents before their children.
    int columns = 0;
    int rows = 0;
};

/// From one stretch, or from all the founders. The biggest branches are opened first.
TreeLayout layOutTree(const Colony& colony, std::optional<std::size_t> root, int mostColumns,
                      int mostRows);

} // namespace grownups
