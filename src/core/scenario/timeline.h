#pragma once

#include "core/growth/game_overview.h"
#include "core/pets/pet_state.h"
#include "core/progress.h"
#include "core/scenario/species_finder.h"

namespace grownups {

/// An event with its numbers in the current game.
struct ResolvedEvent {
    Event event;
    std::optional<SpeciesId> victim;
    std::string absentVictim; ///< The victim's name, if this game lacks the species.
};

ResolvedEvent resolve(const Event& event, const SpeciesFinder& finder);

/// One row of a replayed history.
struct HistoryRow {
    Monster monster; ///< As this row leaves it; for a followed pet, the likeliest.
    std::optional<HistoryEntry> entry; ///< None for the start.
    std::optional<ResolvedEvent> event;
    Reasons reasons;
    std::optional<Caveat> caveat;
    bool afterDeath = false;
    /// The row of the last polymorph into a new form, or else 0. What it was before that is another
    /// family.
    std::size_t rebornAt = 0;
    std::shared_ptr<const PetState> pet; ///< Null unless it is followed.

    /// Null unless its entry is one.
    const Observation* observation() const
    {
        return entry ? std::get_if<Observation>(&entry->action) : nullptr;
    }
};

/// The start, then a row for each entry.
using Timeline = SharedList<HistoryRow>;

/// The last row before the next polymorph into a new form.
std::size_t lastRowInFamily(const Timeline& timeline, std::size_t row);
/// The monster as it started, or as its last polymorph left it.
const Monster& firstInFamily(const Timeline& timeline, std::size_t row);

/// All of an edit but its form. An unhurt monster stays unhurt when only its maximum changes.
Monster applyVitals(Monster monster, const MonsterEdit& edit);
/// The same with its form.
Monster applyEdit(Monster monster, const MonsterEdit& edit, const SpeciesFinder& finder);

/// The first row of a monster's timeline. `start` has its species in this game.
HistoryRow firstRowOf(const RosterMonster& monster, const Monster& start, const Game& game);

/// Plays the entries of a history that the timeline does not have yet. It must have the start.
Timeline replay(Timeline timeline, const History& history, const Scenario& scenario,
                const SpeciesFinder& finder, const Progress& progress = neverStop);

} // namespace grownups
