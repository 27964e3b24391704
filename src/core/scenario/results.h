#pragma once

#include "core/scenario/timeline.h"
#include "core/scenario/view_state.h"

#include <memory>

namespace grownups {

/// A monster of the roster at the end of its history.
struct RosterLine {
    MonsterId id{};
    std::string name;
    Timeline timeline; ///< Empty if this game lacks its species.
    std::string startSpecies;
};

/// The selected monster's species, when the current game has none such.
struct MissingSpecies {
    std::string species;
    std::string gameTitle; ///< Of the game that it is from.

    bool onRoster = false;
};

/// All that Results depend on.
struct ReplayInputs {
    GameId game;
    EditsByGame edits;
    SharedList<RosterMonster> roster;
    std::uint32_t seed = 0;
    Selection selection;

    static ReplayInputs of(const Scenario& scenario, const ViewState& view)
    {
        return {scenario.game, scenario.edits, scenario.roster, scenario.seed, view.selection};
    }

    bool operator==(const ReplayInputs&) const = default;
};

/// What every page starts from: the edited game, and the roster with its histories played. What
/// only some pages need is worked out from this when they ask for it.
struct Results {
    ReplayInputs inputs;
    std::shared_ptr<const GameOverview> overview;
    std::vector<RosterLine> roster;
    std::size_t eventCount = 0;         ///< In all its histories.
    std::optional<MonsterId> monsterId; ///< None for a preview.
    std::string name;
    std::optional<Birthplace> bornAt;
    std::optional<MissingSpecies> missingSpecies;

    Timeline timeline;
    std::size_t row = 0;
    SpeciesId inspected{}; ///< The species in the inspector.

    const Game& game() const { return overview->game; }
    const Monster& monster() const { return timeline[row].monster; }
    /// Null unless the monster is followed in a real game.
    const PetState* pet() const { return timeline[row].pet.get(); }
    PossibleStates states() const;
    /// As a followed pet was before the selected entry. Any other monster is as it is now.
    PossibleStates statesBeforeEntry() const;
    /// Those that a followed pet was seen to make, up to the selected entry.
    int killsSeen() const;
    /// A followed pet is where its history says, and any other monster where the scenario does.
    Birthplace placeIn(const Scenario& scenario) const;
};

/// `previous` only saves work: what is unchanged is taken from it.
Results evaluate(const GameCatalog& catalog, const Scenario& scenario, const ViewState& view,
                 const Results* previous = nullptr, const Progress& progress = neverStop);

/// The first screen's little dog.
Preview defaultPreview(const GameCatalog& catalog, GameId gameId);

} // namespace grownups
