#include "core/fights/fighter.h"

#include <algorithm>

namespace grownups {

bool KnownAttack::isContact() const
{
    using enum AttackKind;
    if (!kind) {
        return false;
    }
    switch (*kind) {
    case Claw:
    case Bite:
    case Kick:
    case Butt:
    case Touch:
    case Sting:
    case Tentacle:
    case Weapon:
    case Hug:
    case Engulf: return true;
    default: return false;
    }
}

Fighter::Fighter(const Species& itsSpecies, const Kit* kit, const FightRules& rules)
    : species(&itsSpecies),
      weapon(kit != nullptr && kit->hasWeapon() ? kit : nullptr),
      armorClass(kit != nullptr ? kit->armorClass : itsSpecies.armorClass),
      negation(itsSpecies.is(Trait::Warded) ? 3 : 0, 10)
{
    if (kit != nullptr) {
        negation = {std::int64_t{kit->magicCancellation} * rules.negationsIn150, 150};
    }
    for (const Attack& attack : itsSpecies.attacks) {
        KnownAttack known{attack.kind.known(), attack.damage.known(), attack.dice, attack.sides};
        if (known.kind == AttackKind::Passive && known.dice == 0) {
            known.dice = itsSpecies.baseLevel + 1;
        }
        if (known.kind == AttackKind::Passive && !passive) {
            passive = known;
        }
        if (known.kind == AttackKind::ExplodeOnDeath && !blast) {
            blast = known;
        }
        if (known.kind == AttackKind::Passive) {
            isPetrifier = isPetrifier || known.damage == Damage::Petrify;
            paralysesAttackers = paralysesAttackers || known.damage == Damage::Paralyse;
        }
        attacks.push_back(known);
    }
}

bool Fighter::has(AttackKind kind) const
{
    return std::ranges::count(attacks, kind, &KnownAttack::kind) > 0;
}

bool Fighter::deals(Damage damage) const
{
    return std::ranges::count(attacks, damage, &KnownAttack::damage) > 0;
}

bool Fighter::resists(Damage damage) const
{
    switch (damage) {
    case Damage::Acid: return species->resists.has(Resistance::Acid);
    case Damage::Cold: return species->resists.has(Resistance::Cold);
    case Damage::Fire: return species->resists.has(Resistance::Fire);
    case Damage::Shock: return species->resists.has(Resistance::Shock);
    case Damage::Poison: return species->resists.has(Resistance::Poison);
    case Damage::Petrify: return species->resists.has(Resistance::Petrification);
    default: return false;
    }
}

bool Fighter::isDestroyedBy(Damage damage) const
{
    return (damage == Damage::Fire && is(Trait::BurnsUp))
           || (damage == Damage::Rust && is(Trait::RustsAway))
           || (damage == Damage::Decay && is(Trait::RotsAway));
}

bool resistsDrain(const Species& species)
{
    return species.is(Trait::Undead) || species.is(Trait::Demon) || species.is(Trait::Were)
           || species.is(Trait::ResistsDrain);
}

Vitals drained(Vitals victim, const FightRules& rules, Chances& dice)
{
    const int loss = dice.sum(2, 6);
    if (victim.level == 0 || victim.hp <= loss) {
        return slain;
    }
    const int leastMaxHp = rules.drainSparesMaxHp ? std::min(victim.maxHp, victim.level + 1) : 1;
    return {victim.level - 1, victim.hp - loss, std::max(leastMaxHp, victim.maxHp - loss)};
}

Fraction oddsOfResisting(const Species& species, int level, int strength)
{
    const int outOf = 100 + strength - std::clamp(level, 1, 50);
    return {std::clamp(species.magicResistance, 0, outOf), outOf};
}

} // namespace grownups
