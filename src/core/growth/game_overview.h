#pragma once

#include "core/games/game_edits.h"
#include "core/growth/caps.h"
#include "core/growth/families.h"
#include "core/progress.h"

namespace grownups {

/// One game under the user's edits, with what follows for all its species.
struct GameOverview {
    /// `previous` only saves work: the caps that the edits cannot have moved are taken from it.
    GameOverview(const Game& original, GameEdits gameEdits, const GameOverview* previous = nullptr,
                 const Progress& progress = neverStop);

    const Cap& capOf(SpeciesId id) const { return caps.at(game.bestiary.indexOf(id)); }

    GameEdits edits;
    Game game;
    std::vector<Cap> caps; ///< Of a typical monster of each species, in the bestiary's order.
    std::vector<Family> families;
};

} // namespace grownups
