#pragma once

#include "core/games/game_catalog.h"
#include "core/growth/family_line.h"
#include "core/growth/game_overview.h"
#include "core/growth/inputs.h"

namespace grownups {

struct CapsRequest {
    std::shared_ptr<const GameOverview> overview;
    std::shared_ptr<const GameOverview> unedited; ///< Null without what-ifs.
    ChosenForm chosen;
    CapsView view = CapsView::Games;
    std::vector<SpeciesId> pinned;
    Prey prey; ///< Empty unless the cap depends on it.

    bool operator==(const CapsRequest&) const = default;
};

/// The rows of the caps chart: one family in each game, or the chosen and the pinned species.
struct CapRows {
    struct Row {
        SpeciesCaps caps;
        const Game* game = nullptr;        ///< The catalog or the request owns it.
        std::vector<GameId> agreeingGames; ///< Others that have the same levels and forms.
        std::size_t formCount = 0;
        bool isWhatIf = false;
        std::optional<Cap> uneditedCap; ///< Of a pinned species whose cap the what-ifs moved.
        std::optional<int> capOnPrey;   ///< Only where the victims stop it short of its cap.
    };

    CapsRequest request;
    std::vector<Row> rows;
    std::size_t leftOut = 0; ///< Pinned species past the most that are shown.
};

CapRows capRowsOf(const CapsRequest& request, const GameCatalog& catalog,
                  const Progress& progress = neverStop);

} // namespace grownups
