#pragma once

#include "core/games/variant.h"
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
    GameCatalog();

    /// `load` gives the game its species and notes.
    void add(GameInfo info, std::function<void(Game&)> load);

    /// The built-in ones, in the order in which they were added.
    std::vector<GameId> games() const;

    /// The id under which a variant is a game like any other. Equal variants have the same id, and
    /// no id ever changes its meaning, so that asking for one changes no answer of the catalog.
    GameId idOf(const Variant& variant) const;

    // These throw std::out_of_range for a game that is not here.
    const GameInfo& info(GameId id) const;
    const Game& operator[](GameId id) const;
    const std::vector<Family>& familiesIn(GameId id) const;
    /// The id must be a variant's.
    const Variant& variant(GameId id) const;

    std::vector<Rename> renames;

private:
    struct Entry;
    struct Variants;

    Entry& entryFor(GameId id) const;

    std::vector<std::shared_ptr<Entry>> m_entries;
    std::shared_ptr<Variants> m_variants;
};

} // namespace grownups
