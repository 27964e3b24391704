#pragma once

#include "core/games/game.h"

namespace grownups {

inline constexpr Range charismaRange{3, 25};

/// The chance that a monster gives in to conflict on one of its moves.
Fraction oddsOfGivingIn(const Species& species, int level, int heroLevel, int charisma,
                        const FightRules& rules);

/// The chance that it leaves a corpse which is fresh enough to offer. Models `corpse_chance`.
Fraction oddsOfCorpse(const Species& species, bool isClone, const FightRules& rules);

/// In turns: an older corpse is worth nothing at an altar.
inline constexpr int oldestSacrifice = 50;

} // namespace grownups
