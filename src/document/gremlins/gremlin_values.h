#pragma once

#include "core/gremlins/clearing.h"
#include "core/gremlins/colony_run.h"
#include "core/gremlins/farm.h"
#include "core/gremlins/legion.h"
#include "core/gremlins/theft.h"
#include "document/derived.h"
#include "text/tables/table.h"
#include "text/translations.h"

namespace grownups {

class Document;

/// What the Gremlins page and slides derive from a document.
struct GremlinValues {
    explicit GremlinValues(Document& document);

    /// All that decides the species and the rules.
    struct SetupInputs {
        std::shared_ptr<const GameOverview> overview;
        EditsByGame edits;
        std::optional<GameId> ownGame;
        std::optional<SpeciesRef> species;

        bool operator==(const SetupInputs&) const = default;
    };

    struct RunInputs {
        SetupInputs setup;
        ColonyInputs colony;
        std::uint32_t seed = 0;

        bool operator==(const RunInputs&) const = default;
    };

    struct Run {
        ColonyRun run;
        std::vector<double> exactMean; ///< Empty where the mean is not known exactly.
        std::uint32_t seed = 0;
    };

    struct Turn {
        std::shared_ptr<const Run> of;
        Colony colony;
    };

    struct TurnInputs {
        std::shared_ptr<const Run> run;
        int turn = 0;
        std::shared_ptr<const Turn> last; ///< Only saves work, so it is not compared.

        bool operator==(const TurnInputs& other) const
        {
            return run == other.run && turn == other.turn;
        }
    };

    struct FarmRequest {
        RunInputs start;
        FarmInputs farm;
        int heroLevel = 1;

        bool operator==(const FarmRequest&) const = default;
    };
    struct ClearingRequest {
        std::shared_ptr<const Turn> turn;
        PossibleStates pet;
        int heroLevel = 1;

        bool operator==(const ClearingRequest&) const = default;
    };
    struct Clearings {
        std::shared_ptr<const Turn> turn;
        std::vector<Clearing>
            byPet; ///< The user's pet, and then the usual ones. Empty if there is no fight.
    };
    struct LegionRequest {
        std::shared_ptr<const Turn> turn;
        Polymorph polymorph;
        std::set<SpeciesId> kept;

        bool operator==(const LegionRequest&) const = default;
    };

    Derived<SetupInputs, GremlinSetup> setup;
    /// The colony through all its turns.
    Derived<RunInputs, Run> run;
    /// The colony at the view state's turn.
    Derived<TurnInputs, Turn> turn;
    /// Sampled where there is no exact mean, and otherwise empty.
    Derived<std::shared_ptr<const Run>, PopulationBand> band;
    Derived<std::pair<std::shared_ptr<const GremlinSetup>, TheftInputs>, std::vector<TheftOdds>>
        theft;
    Derived<Language, text::Table> games;
    // These three are empty in a game without fights.
    Derived<FarmRequest, std::optional<FarmOutlook>> farm;
    Derived<ClearingRequest, Clearings> clearings;
    Derived<LegionRequest, std::pair<std::shared_ptr<const Turn>, Legion>> legion;

private:
    std::shared_ptr<const Turn> m_lastTurn;
};

/// The pet that is to clear the colony.
PossibleStates clearingPetOf(const Document& document);

} // namespace grownups
