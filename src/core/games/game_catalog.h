#pragma once

#include "core/species/names.h"

namespace grownups {

/// The games as their authors made them.
struct GameCatalog {
    std::array<Bestiary, enumCount<GameId>> bestiaries;
    std::vector<Rename> renames;

    const Bestiary& operator[](GameId game) const { return bestiaries.at(indexOf(game)); }
};

} // namespace grownups
