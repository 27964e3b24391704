#pragma once

#include "core/forecast/forecast_query.h"
#include "core/growth/outcomes.h"
#include "core/growth/staircase.h"
#include "core/scenario/view_state.h"

#include <memory>

namespace grownups {

/// A monster of the roster at the end of its history.
struct RosterLine {
    MonsterId id{};
    std::string name;
    std::optional<Monster> latest; ///< None if this game lacks its species.
    std::string startSpecies;
};

/// The selected monster's species, when the current game has none such.
struct MissingSpecies {
    std::string species;
    std::string gameTitle; ///< Of the game that it is from.

    bool onRoster = false;
};

struct CapRow {
    SpeciesCaps limits;
    bool pinned = false;

    SpeciesId species() const { return limits.start.species; }
    bool operator==(const CapRow&) const = default;
};

/// The event that the user has set up but not yet played.
struct NextEventPreview {
    EventChoice choice;
    ResolvedEvent resolved;
    std::vector<RollOption> rolls;
    std::optional<Caveat> caveat;
};

/// All that the window shows, worked out from a scenario and a view state. Never changed after.
struct Results {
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
    Family family;

    Cap cap;
    std::optional<Monster> nextForm;
    double progress = 0;
    std::vector<Stair> staircase;
    std::vector<CapRow> capRows;
    NextEventPreview nextEvent;
    ForecastQuery query;
    KillsToGoal forecast;

    const Game& game() const { return overview->game; }
    const Monster& monster() const { return timeline[row].monster; }
};

/// `previous` only saves work: its atlas is shared if the game and its edits are the same.
Results evaluate(const GameCatalog& catalog, const Scenario& scenario, const ViewState& view,
                 const Results* previous = nullptr);

/// The first screen's little dog.
Preview defaultPreview(const GameCatalog& catalog, GameId gameId);

} // namespace grownups
