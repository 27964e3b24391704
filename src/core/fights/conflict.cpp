#include "core/fights/conflict.h"

#include "core/fights/fighter.h"

namespace grownups {

Fraction oddsOfGivingIn(const Species& species, int level, int heroLevel, int charisma,
                        const FightRules& rules)
{
    constexpr int strengthOfRing = 5;
    if (rules.conflictNeedsCharisma) {
        return {std::clamp(charisma + heroLevel - level, 0, 19), 20};
    }
    return rules.playerMonstersIgnoreConflict && species.is(Trait::PlayerMonster)
               ? Fraction()
               : oddsOfResisting(species, level, strengthOfRing).complement();
}

Fraction oddsOfCorpse(const Species& species, bool isClone, const FightRules& rules)
{
    if (species.is(Trait::NoCorpse)) {
        return {};
    }
    const bool isBigEnough =
        species.size >= Size::Large && !(isClone && rules.largeClonesMayLeaveNoCorpse);
    if (isBigEnough || species.is(Trait::Golem) || species.is(Trait::Rider)
        || species.is(Trait::PlayerMonster)) {
        return {1, 1};
    }
    return {1, 2 + (species.frequency < 2 ? 1 : 0) + (species.size == Size::Tiny ? 1 : 0)};
}

} // namespace grownups
