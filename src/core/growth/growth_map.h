#pragma once

#include "core/forecast/victims.h"
#include "core/games/game_catalog.h"
#include "core/growth/family_line.h"
#include "core/growth/game_overview.h"
#include "core/growth/inputs.h"

#include <map>

namespace grownups {

/// All that decides what the growth map has.
struct MapRequest {
    std::shared_ptr<const GameOverview> overview;
    std::shared_ptr<const GameOverview> unedited; ///< Null without what-ifs.
    MapScope scope = MapScope::Growing;
    MapOrder order = MapOrder::Class;
    std::string search; ///< It looks through all species, whatever the scope.
    std::optional<GameId> comparedGame;
    ChosenForm chosen;        ///< Its family is on the map unless a search leaves it out.
    std::optional<Prey> prey; ///< Only for the order by kills, and where the cap depends on it.
    /// In the scope of a polymorph: the forms that the user would keep. With any, it has only their
    /// families.
    std::set<SpeciesId> kept;

    bool operator==(const MapRequest&) const = default;
};

struct GrowthMap {
    struct Row {
        FamilyLine line;
        std::optional<FamilyLine> unedited; ///< Only where the what-ifs changed it.
        std::optional<FamilyLine> compared; ///< With the other game's species.
        std::optional<double> killsToCap;   ///< Only in the order by kills.
        std::optional<int> capOnPrey;       ///< Only where the victims stop it short of its cap.

        std::optional<int> uneditedCapOnPrey; ///< Only where edited rules moved it.

        std::map<SpeciesId, int> ownCapsOnPrey; ///< As capOnPrey, for the forms off the trunk.

        bool operator==(const Row&) const = default;
    };

    const Game& game() const { return request.overview->game; }
    /// The place of the row that draws this species.
    std::optional<std::size_t> rowOf(SpeciesId species) const;

    MapRequest request;
    const Game* comparedGame = nullptr; ///< The catalog owns it.
    std::vector<Row> rows;
    std::set<SpeciesId> matches; ///< What the search found.
    std::set<SpeciesId> pool;    ///< In the scope of a polymorph: the forms that it can give.
    int topLevel = 0;            ///< Where the axis ends.
};

/// `previous` only saves work: the rows that cannot have changed are taken from it.
GrowthMap growthMapOf(const MapRequest& request, const GameCatalog& catalog,
                      const GrowthMap* previous = nullptr, const Progress& progress = neverStop);

/// The same family's line in another game, if that has any of its forms.
std::optional<FamilyLine> counterpartOf(const FamilyLine& line, const Game& from, GameId other,
                                        const GameCatalog& catalog);

/// The mean kills that a typical monster needs for the whole of a line. Nothing if it never
/// arrives.
std::optional<double> meanKillsToCap(const FamilyLine& line, const Prey& prey, const Game& game,
                                     const Progress& progress = neverStop);
/// The same for each stretch of the trunk: from each form to the next, and from the last to the
/// cap.
std::vector<std::optional<double>> meanKillsByForm(const FamilyLine& line, const Prey& prey,
                                                   const Game& game,
                                                   const Progress& progress = neverStop);

} // namespace grownups
