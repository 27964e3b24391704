#include "core/fights/routine.h"

#include "core/fights/blow.h"

namespace grownups {

namespace {

/// How an attack went, before its blow.
struct Attempt {
    bool hits = false;
    bool hasBlow = false;
    bool drawsPassive = false;
};

Attempt attemptContact(const Pairing& pairing, std::size_t place, const KnownAttack& attack,
                       const Exchange& exchange, Chances& dice)
{
    bool hits = false;
    if (attack.kind == AttackKind::Hug) {
        hits = exchange.lastTwoHit && !alwaysMisses(pairing, attack);
    } else if (!alwaysMisses(pairing, attack)) {
        const ToHit toHit = toHitOf(pairing, place, exchange.attacker.level);
        hits = dice.happens(toHit.faces(), toHit.sides);
    }
    return {hits, hits && canLand(pairing, attack), true};
}

Attempt attempt(const Pairing& pairing, std::size_t place, const KnownAttack& attack,
                const Exchange& exchange, Chances& dice)
{
    if (exchange.foundNoBrain && attack.damage == Damage::DrainIntelligence) {
        return {};
    }
    if (attack.isContact()) {
        return attemptContact(pairing, place, attack, exchange, dice);
    }
    if (attack.kind == AttackKind::Gaze || attack.kind == AttackKind::Explode) {
        return {attack.kind == AttackKind::Explode, true, true};
    }
    // A spit is not made at close quarters, but the game forgets to clear the last attack's result.
    const bool isRanged = attack.kind == AttackKind::Breath || attack.kind == AttackKind::Spit;
    return isRanged && pairing.rules().rangedAttacksDrawPassive
               ? Attempt{attack.kind == AttackKind::Spit && exchange.lastHit, false, true}
               : Attempt();
}

} // namespace

ToHit toHitOf(const Pairing& pairing, std::size_t place, int attackerLevel)
{
    const Fighter& attacker = pairing.attacker;
    int bonus = attacker.is(Trait::Elf) && pairing.defender.is(Trait::Orc) ? 1 : 0;
    if (attacker.weapon != nullptr && attacker.attacks[place].kind == AttackKind::Weapon) {
        bonus += attacker.weapon->toHit + (blessingCounts(pairing) ? 2 : 0);
    }
    return {20 + static_cast<int>(place), pairing.defender.armorClass, attackerLevel, bonus};
}

KnownAttack attackAt(const Pairing& pairing, std::size_t place)
{
    const KnownAttack& attack = pairing.attacker.attacks[place];
    if (pairing.rules().coldTouchTurnsPhysical && place == 0 && attack.kind == AttackKind::Touch
        && attack.damage == Damage::Cold && pairing.defender.resists(Damage::Cold)) {
        return {attack.kind, Damage::Physical, (attack.dice + 1) / 2,
                attack.sides == 10 ? 6 : attack.sides};
    }
    return attack;
}

bool alwaysMisses(const Pairing& pairing, const KnownAttack& attack)
{
    const bool holds = attack.kind == AttackKind::Hug || attack.damage == Damage::Wrap
                       || attack.damage == Damage::Stick || attack.damage == Damage::Digest;
    return (holds && pairing.rules().unsolidCannotBeHeld && pairing.defender.is(Trait::Unsolid))
           || (attack.kind == AttackKind::Engulf && pairing.defender.is(Trait::ImmuneToBlows));
}

void makeAttack(const Pairing& pairing, std::size_t place, Exchange& exchange, Chances& dice)
{
    const KnownAttack attack = attackAt(pairing, place);
    const auto [hits, hasBlow, drawsPassive] = attempt(pairing, place, attack, exchange, dice);
    exchange.lastTwoHit = hits && exchange.lastHit;
    exchange.lastHit = hits;
    exchange.anyHit = exchange.anyHit || hits;
    if (hasBlow) {
        applyBlow(pairing, attack, exchange, dice);
    }
    if (attack.kind == AttackKind::Explode) {
        exchange.attacker = slain;
    }
    if (drawsPassive && exchange.attacker.hp > 0 && !exchange.isKnockedAway) {
        applyPassive(pairing, exchange, dice);
    }
}

} // namespace grownups
