#pragma once

#include "core/games/game_catalog.h"
#include "core/growth/caps.h"
#include "core/growth/families.h"
#include "core/scenario/scenario.h"

namespace grownups {

/// One game under the user's edits, with what follows for all its species.
struct GameOverview {
    GameOverview(const Game& original, GameEdits gameEdits);

    const Cap& capOf(SpeciesId id) const { return caps.at(game.bestiary.indexOf(id)); }

    GameEdits edits;
    Game game;
    std::vector<Cap> caps; ///< Of a typical monster of each species, in the bestiary's order.
    std::vector<Family> families;
};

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

private:
    const GameCatalog& m_catalog;
    const Scenario& m_scenario;
    const Game& m_game;
};

} // namespace grownups
