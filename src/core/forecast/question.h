#pragma once

#include "core/forecast/wait.h"
#include "core/growth/atlas.h"

namespace grownups {

/// The forecast's inputs with their numbers in one game.
struct Question {
    Monster start;
    Prey prey;
    Target target;
    std::optional<SpeciesId> targetForm;

    Goal goalIn(const World& world) const { return goalOf(target, targetForm, start, world); }
};

Prey preyOf(const Scenario& scenario, const Resolver& resolver);
Question questionOf(const Monster& start, const Scenario& scenario, const Resolver& resolver);
int levelOf(const Victim& victim, const Resolver& resolver);

} // namespace grownups
