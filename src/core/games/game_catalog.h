#pragma once

#include "core/games/game.h"
#include "core/growth/families.h"
#include "core/species/names.h"

#include <functional>
#include <memory>

namespace grownups {

/// The games as their authors made them. A game's species are loaded when they are first asked for,
/// on whichever thread asks.
class GameCatalog
{
public:
    void add(GameInfo info, std::function<Bestiary()> loadSpecies);

    /// Those that have species, in the order in which they were added.
    std::vector<GameId> games() const;
    /// Those of which only the gremlin rules are known.
    std::vector<GameId> gremlinVariants() const;

    // These throw std::out_of_range for a game that is not here.
    const GameInfo& info(GameId id) const;
    const Game& operator[](GameId id) const;
    const std::vector<Family>& familiesIn(GameId id) const;

    std::vector<Rename> renames;

private:
    struct Entry;

    Entry& entryFor(GameId id) const;
    std::vector<GameId> idsWhere(bool isGremlinVariant) const;

    std::vector<std::shared_ptr<Entry>> m_entries;
};

} // namespace grownups
