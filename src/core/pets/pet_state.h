#pragma once

#include "core/forecast/victims.h"
#include "core/growth/possible_states.h"
#include "core/pets/observation.h"
#include "core/scenario/species_finder.h"

namespace grownups {

/// How an observation agrees with those before it.
enum class Fit : std::uint8_t {
    Fits,
    AfterUnseenKills, ///< The pet was ahead of every state.
    Overrules,        ///< A reading that nothing before it explains. It wins all the same.
    Impossible,       ///< It is left out of the odds.
    NotInThisGame,    ///< The game lacks its form or its rule, so it is left out too.
};

/// What is known of a followed pet after one row of its history.
struct PetState {
    PossibleStates states;
    /// The part of the odds that changed form in the last event.
    MonsterOdds justGrown;
    Birthplace place;
    SpeciesId firstForm{}; ///< The one that it started in, or was last polymorphed into.
    /// By now it may have another, but nobody has said so.
    SpeciesId formLastSeen{};

    Fit fit = Fit::Fits;
    int unseenKills = 0;
    /// The chance that a form or a reading had before it was seen.
    double chanceBeforehand = 1;
    /// The victim or the form that the observation names, if this game has it.
    std::optional<SpeciesId> named;

    bool isCounted() const { return fit != Fit::Impossible && fit != Fit::NotInThisGame; }
    /// Whether that form or reading could not have been otherwise.
    bool wasCertain() const { return fit == Fit::Fits && chanceBeforehand >= 1; }
};

/// With a birthplace, `start` gives only the species and the tameness of a newborn.
PetState firstStateOf(const Monster& start, const std::optional<Birthplace>& bornAt, bool knowsSex,
                      const Game& game);

/// Victims that nobody saw are those that turn up at the pet's place, unless others are given.
PetState afterSeeing(const Observation& observation, const PetState& before,
                     const SpeciesFinder& finder, const std::optional<Prey>& unseenVictims = {});

} // namespace grownups
