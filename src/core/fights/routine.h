#pragma once

#include "core/fights/fighter.h"

namespace grownups {

/// Both sides, before, during or after one routine: all of one monster's attacks in their order.
struct Exchange {
    bool isOver() const
    {
        return attacker.hp == 0 || defender.hp == 0 || isKnockedAway || onlyDrawsWeapon;
    }

    Vitals attacker;
    Vitals defender;
    bool onlyDrawsWeapon = false; ///< The attacker spends the whole routine on that.
    bool anyHit = false;
    bool isKnockedAway = false;
    bool lastHit = false;
    bool lastTwoHit = false;
    bool foundNoBrain = false;

    // NOLINTNEXTLINE(readability-implicit-bool-conversion): in the comparison that is generated
    auto operator<=>(const Exchange&) const = default;
};

/// The die that a contact attack must roll below a number.
struct ToHit {
    int faces() const { return std::clamp(number() - 1, 0, sides); }
    int number() const { return armorClass + level + bonus; }

    int sides = 20;
    int armorClass = 0; ///< The defender's.
    int level = 0;      ///< The attacker's.
    int bonus = 0;      ///< From a weapon, or an elf's hatred of orcs.
};

ToHit toHitOf(const Pairing& pairing, std::size_t place, int attackerLevel);
/// The attack at a place in the routine, as the attacker makes it on this defender.
KnownAttack attackAt(const Pairing& pairing, std::size_t place);
/// Whether it is one that cannot touch this defender, whatever its die shows.
bool alwaysMisses(const Pairing& pairing, const KnownAttack& attack);

/// One attack of a routine that is not over, with whatever it sets off. Models the loop of
/// `mattackm`.
void makeAttack(const Pairing& pairing, std::size_t place, Exchange& exchange, Chances& dice);

/// Calls `afterEach` with the place of each attack that is made, and the exchange after it.
template <class Watcher>
Exchange makeRoutine(const Pairing& pairing, Exchange exchange, Chances& dice, Watcher afterEach)
{
    for (std::size_t place = 0; place < pairing.attacker.attacks.size() && !exchange.isOver();
         ++place) {
        makeAttack(pairing, place, exchange, dice);
        afterEach(place, exchange);
    }
    return exchange;
}

inline Exchange makeRoutine(const Pairing& pairing, const Exchange& exchange, Chances& dice)
{
    return makeRoutine(pairing, exchange, dice, [](std::size_t, const Exchange&) {});
}

/// A monster with this much speed gets one move a turn.
inline constexpr int pointsPerMove = 12;
/// The chance that a monster which is hit, and lives, strikes back.
inline constexpr Fraction oddsOfAnswering{3, 4};

} // namespace grownups
