#pragma once

#include "core/fights/routine.h"

namespace grownups {

/// What a blow does, by its kind of damage and the one that it strikes.
enum class BlowEffect : std::uint8_t {
    Nothing,
    Damage,
    Magical, ///< Damage, unless it is negated.
    Poisons,
    Drains,
    EatsBrain,
    Kills,
    KillsUnlessNegated,
};

BlowEffect effectOf(const Pairing& pairing, const KnownAttack& attack);
/// Whether it is a blast, which takes the place of that effect.
bool isElementalBlast(const Pairing& pairing, const KnownAttack& attack);
/// Fire is worse for one that resists cold, and cold for one that resists fire.
bool isBlastDoubled(const Fighter& victim, Damage damage);
/// Whether a contact attack that hits has a blow at all.
bool canLand(const Pairing& pairing, const KnownAttack& attack);
bool turnsAttackerToStone(const Pairing& pairing, const KnownAttack& attack);
bool canKnockBack(const Pairing& pairing, const KnownAttack& attack);
/// The dice that the attacker's weapon adds to this attack, or null.
const DiceSum* weaponDiceOf(const Pairing& pairing, const KnownAttack& attack);
bool silverCounts(const Pairing& pairing);
bool blessingCounts(const Pairing& pairing);
/// Whether the defender's passive attack can hurt the attacker.
bool passiveHurts(const Pairing& pairing);
/// Whether that passive attack also heals the defender, as a blue jelly's does.
bool feedsOnHeat(const Pairing& pairing);
/// Above this maximum HP, a monster that has fed on its attacker's heat divides.
constexpr int mostHpBeforeDividing(int level)
{
    return 8 * (level + 1);
}

/// Models `mdamagem`, and the blast of a defender that dies of it.
void applyBlow(const Pairing& pairing, const KnownAttack& attack, Exchange& exchange,
               Chances& dice);
/// Models `passivemm`, for the attack that has just been made.
void applyPassive(const Pairing& pairing, Exchange& exchange, Chances& dice);

} // namespace grownups
