#pragma once

#include "core/fights/floor_foes.h"
#include "core/fights/peaceful_targets.h"
#include "document/derived.h"
#include "document/forecast/forecast_values.h"

namespace grownups {

class Document;

/// What the Fights page and slides derive from a document. In a game without fights, and for a dead
/// monster, they are empty.
struct FightValues {
    explicit FightValues(Document& document);

    struct FloorInputs {
        std::shared_ptr<const GameOverview> overview;
        PossibleStates pet;
        Gear petGear;
        Birthplace place;

        bool operator==(const FloorInputs&) const = default;
    };
    struct Floor {
        std::shared_ptr<const GameOverview> overview;
        FloorFoes foes;
    };

    struct DuelInputs {
        const Game& game() const { return overview->game; }

        std::shared_ptr<const GameOverview> overview;
        std::optional<Matchup> matchup; ///< Nothing if there is no foe.

        bool operator==(const DuelInputs&) const = default;
    };
    struct SolvedDuel : DuelInputs {
        MatchupOdds odds;
        std::optional<Refusal> refusal; ///< Set if the pet is sure not to attack.
    };

    struct WatchInputs {
        DuelInputs duel;
        std::uint32_t seed = 0;
        int number = 0;

        bool operator==(const WatchInputs&) const = default;
    };
    struct Watched {
        std::shared_ptr<const GameOverview> overview; ///< The duel points into it.
        std::optional<WatchedDuel> duel;
    };

    /// The duel against the chosen foe, or else against the one that was last found to be the most
    /// dangerous.
    std::optional<Matchup> matchup() const;

    Derived<FloorInputs, Floor> floor;
    // While no foe is chosen, these wait for `floor`.
    Derived<DuelInputs, SolvedDuel> duel;
    Derived<DuelInputs, std::vector<StageOdds>> stages;
    Derived<WatchInputs, Watched> watched;
    Derived<ForecastRequest<Birthplace>, std::vector<PeacefulTarget>> peacefulTargets;

private:
    std::optional<SpeciesId> chosenFoe() const;
    std::optional<DuelInputs> duelInputs();

    Document& m_document;
    std::optional<SpeciesRef> m_mostDangerous;
};

/// The monster on show with its present HP, or a followed pet's odds.
PossibleStates fighterIn(const Results& results);

} // namespace grownups
