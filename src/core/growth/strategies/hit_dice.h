#pragma once

#include "core/growth/growth.h"

namespace grownups {

// What growth and birth share in a game where victims must be worthy.

/// The sides of the species' own die, by its size, shape and kind.
int hitDieOf(const Species& species, const RuleSet& rules);

/// It rounds down, except that the games round a third up.
int scaledHp(int hp, Fraction scale);

/// Its limit before a Healer's help, and whatever its next form.
LevelLimit speciesLimitOf(const Species& species, const RuleSet& rules);

/// Whether it is born with the highest face on a die for each of its base levels.
inline bool isBornWithFullHp(const Species& species)
{
    return species.is(Trait::Unique) || species.is(Trait::FullHp)
           || species.baseLevel > highestOrdinaryLevel;
}

inline int healerBonusOf(const Monster& monster, const RuleSet& rules)
{
    return monster.tame ? rules.circumstances.healerBonus : 0;
}

/// The lowest level of a victim whose kill can count, with both dice at their best.
inline int weakestWorthyVictim(const Monster& monster, const RuleSet& rules)
{
    return std::max(0, monster.level + 1 - healerBonusOf(monster, rules)
                           - 2 * rules.growth.worthDieSides);
}

} // namespace grownups
