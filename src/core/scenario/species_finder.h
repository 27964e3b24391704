#pragma once

#include "core/games/game_catalog.h"
#include "core/scenario/scenario.h"

namespace grownups {

/// Finds in the scenario's current game a species that was picked in any game.
class SpeciesFinder
{
public:
    SpeciesFinder(const GameCatalog& catalog, const Scenario& scenario, const Game& game)
        : m_catalog(catalog), m_scenario(scenario), m_game(game)
    {
    }

    const Game& game() const { return m_game; }

    /// The species as its own game has it, edits apart.
    const Species& original(SpeciesRef ref) const;
    std::optional<NamedSpecies> find(SpeciesRef ref, std::optional<Sex> sex = {}) const;
    /// Those of them that this game has.
    std::set<SpeciesId> findAll(std::span<const SpeciesRef> refs) const;

private:
    const GameCatalog& m_catalog;
    const Scenario& m_scenario;
    const Game& m_game;
};

} // namespace grownups
