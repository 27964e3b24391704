#pragma once

#include "core/growth/game_overview.h"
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
    Monster monster;                   ///< As this row leaves it.
    std::optional<HistoryEntry> entry; ///< None for the start.
    std::optional<ResolvedEvent> event;
    Reasons reasons;
    std::optional<Caveat> caveat;
    bool afterDeath = false;
};

/// The start, then a row for each entry.
using Timeline = SharedList<HistoryRow>;

/// All of an edit but its form. An unhurt monster stays unhurt when only its maximum changes.
Monster applyVitals(Monster monster, const MonsterEdit& edit);
/// The same with its form.
Monster applyEdit(Monster monster, const MonsterEdit& edit, const SpeciesFinder& finder);

/// Plays the entries of a history that the timeline does not have yet. It must have the start.
Timeline replay(Timeline timeline, const History& history, const Scenario& scenario,
                const SpeciesFinder& finder, const Progress& progress = neverStop);

} // namespace grownups
