#include "core/fights/blow.h"

#include "core/body/verdicts.h"
#include "core/gremlins/division.h"

namespace grownups {

namespace {

void hurt(Vitals& victim, int damage)
{
    victim = damage >= victim.hp ? slain : Vitals{victim.level, victim.hp - damage, victim.maxHp};
}

int rollBlast(const KnownAttack& blast, const Fighter& victim, int victimLevel,
              const Pairing& pairing, Chances& dice)
{
    const int whole = dice.sum(blast.dice, blast.sides);
    const bool isHalved =
        dice.happensWith(oddsOfResisting(*victim.species, victimLevel, pairing.heroLevel));
    return isHalved ? (whole + (pairing.rules().halfBlastRoundsUp ? 1 : 0)) / 2 : whole;
}

int rollElementalBlast(const Pairing& pairing, const KnownAttack& attack, int victimLevel,
                       Chances& dice)
{
    const Fighter& victim = pairing.defender;
    if (victim.resists(*attack.damage)) {
        return 0;
    }
    return rollBlast(attack, victim, victimLevel, pairing, dice)
           * (isBlastDoubled(victim, *attack.damage) ? 2 : 1);
}

/// The attack's own dice, and what a weapon adds. Models `dmgval`.
int rollDamage(const Pairing& pairing, const KnownAttack& attack, Chances& dice)
{
    const int own = dice.sum(attack.dice, attack.sides);
    const DiceSum* weapon = weaponDiceOf(pairing, attack);
    if (weapon == nullptr) {
        return own;
    }
    int added = weapon->bonus;
    for (const DiceSum::Term& term : weapon->terms) {
        added += dice.sum(term.dice, term.sides);
    }
    added = std::max(0, added);
    added += silverCounts(pairing) ? dice.sum(1, 20) : 0;
    added += blessingCounts(pairing) ? dice.sum(1, 4) : 0;
    return own + added;
}

void strike(const Pairing& pairing, const KnownAttack& attack, Vitals& victim, Chances& dice)
{
    const auto getsThrough = [&] { return !dice.happensWith(pairing.defender.negation); };
    const auto damage = [&] { hurt(victim, rollDamage(pairing, attack, dice)); };
    switch (effectOf(pairing, attack)) {
    case BlowEffect::Nothing: break;
    case BlowEffect::Damage: damage(); break;
    case BlowEffect::Magical:
        if (getsThrough()) {
            damage();
        }
        break;
    case BlowEffect::Poisons:
        damage();
        if (getsThrough() && dice.happens(1, 8)) {
            const bool isDeadly = pairing.rules().poisonCanKill && dice.happens(1, 10);
            hurt(victim, isDeadly ? victim.hp : 5 + dice.sum(1, 10));
        }
        break;
    case BlowEffect::Drains:
        if (getsThrough() && dice.happens(1, 3)) {
            victim = drained(victim, pairing.rules(), dice);
        } else {
            damage();
        }
        break;
    case BlowEffect::EatsBrain:
        damage();
        hurt(victim, dice.sum(1, 10));
        break;
    case BlowEffect::Kills: victim = slain; break;
    case BlowEffect::KillsUnlessNegated: victim = getsThrough() ? slain : victim; break;
    }
}

int rollDeathBlast(const Pairing& pairing, const KnownAttack& killer, int attackerLevel,
                   Chances& dice)
{
    const KnownAttack& blast = *pairing.defender.blast;
    if (killer.damage == Damage::Petrify) {
        return 0;
    }
    if (killer.kind != AttackKind::Engulf) {
        return rollBlast(blast, pairing.attacker, attackerLevel, pairing, dice);
    }
    return pairing.rules().engulferTakesBlast || killer.damage == Damage::Digest
               ? dice.sum(blast.dice, blast.sides)
               : 0;
}

void feedOnHeat(Vitals& monster, int heat)
{
    monster.hp += heat / 2;
    monster.maxHp = std::max(monster.maxHp, monster.hp);
    if (monster.maxHp > mostHpBeforeDividing(monster.level) && monster.hp > 1) {
        const Health parent = halve({monster.hp, monster.maxHp}).parent;
        monster = {monster.level, parent.hp, parent.maxHp};
    }
}

BlowEffect effectOnBrain(const Fighter& victim, const FightRules& rules)
{
    if (victim.is(Trait::Headless)) {
        return BlowEffect::Nothing;
    }
    const bool hasNone = victim.is(Trait::Mindless)
                         || (rules.incorporealHaveNoBrain && victim.is(Trait::Incorporeal));
    return hasNone ? BlowEffect::Damage : BlowEffect::EatsBrain;
}

} // namespace

BlowEffect effectOf(const Pairing& pairing, const KnownAttack& attack)
{
    using enum Damage;
    if (!attack.damage) {
        return BlowEffect::Nothing;
    }
    const Fighter& victim = pairing.defender;
    const Damage damage = *attack.damage;
    const auto unless = [](bool isSpared, BlowEffect effect) {
        return isSpared ? BlowEffect::Nothing : effect;
    };
    switch (damage) {
    case Physical:
    case Stun:
    case WoundLegs:
    case Lycanthropy:
    case Heal:
        return unless(attack.kind == AttackKind::Kick && victim.is(Trait::ThickHide),
                      BlowEffect::Damage);
    case Fire:
    case Cold:
    case Shock:
        return victim.isDestroyedBy(damage) ? BlowEffect::KillsUnlessNegated
                                            : unless(victim.resists(damage), BlowEffect::Magical);
    case Acid: return unless(victim.resists(damage), BlowEffect::Damage);
    case Poison:
    case DrainDexterity:
    case DrainConstitution:
        return victim.resists(Poison) ? BlowEffect::Damage : BlowEffect::Poisons;
    case Petrify:
    case Digest: return unless(victim.resists(damage), BlowEffect::Kills);
    case Rust:
    case Decay: return unless(!victim.isDestroyedBy(damage), BlowEffect::Kills);
    case Stick: return BlowEffect::Magical;
    case DrainLife: return resistsDrain(*victim.species) ? BlowEffect::Damage : BlowEffect::Drains;
    case DrainIntelligence: return effectOnBrain(victim, pairing.rules());
    case Wrap:
    case Disenchant:
    case StealIntrinsic:
    case Sleep:
    case Paralyse:
    case Slow:
    case Confuse:
    case Teleport:
    case Slime:
    case Polymorph: return BlowEffect::Damage;
    case Disease:
    case Pestilence:
    case Famine:
    case Death: return unless(!pairing.rules().plaguesDoDamage, BlowEffect::Damage);
    default: return BlowEffect::Nothing;
    }
}

bool isElementalBlast(const Pairing& pairing, const KnownAttack& attack)
{
    return pairing.rules().explosionsAreBlasts && attack.kind == AttackKind::Explode
           && (attack.damage == Damage::Fire || attack.damage == Damage::Cold
               || attack.damage == Damage::Shock);
}

bool isBlastDoubled(const Fighter& victim, Damage damage)
{
    return (damage == Damage::Fire && victim.resists(Damage::Cold))
           || (damage == Damage::Cold && victim.resists(Damage::Fire));
}

bool canLand(const Pairing& pairing, const KnownAttack& attack)
{
    return attack.kind == AttackKind::Engulf ? canBeEngulfed(
               *pairing.defender.species, pairing.attacker.species, pairing.game.rules.body)
                                             : !pairing.defender.is(Trait::ImmuneToBlows);
}

bool turnsAttackerToStone(const Pairing& pairing, const KnownAttack& attack)
{
    const bool isAtArmsLength =
        attack.kind == AttackKind::Weapon && pairing.attacker.weapon != nullptr;
    return pairing.defender.isPetrifier && attack.isContact() && !isAtArmsLength
           && !pairing.attacker.resists(Damage::Petrify);
}

bool canKnockBack(const Pairing& pairing, const KnownAttack& attack)
{
    using enum AttackKind;
    const Fighter& attacker = pairing.attacker;
    const auto holdsOn = [&attacker] {
        return attacker.has(Hug) || attacker.has(Engulf) || attacker.deals(Damage::Stick)
               || attacker.deals(Damage::Wrap);
    };
    return pairing.rules().hasKnockback && attack.damage == Damage::Physical
           && (attack.kind == Claw || attack.kind == Kick || attack.kind == Butt
               || attack.kind == Weapon)
           && numberOf(attacker.species->size) >= numberOf(pairing.defender.species->size) + 2
           && !attacker.is(Trait::Unsolid) && !holdsOn()
           && (attacker.weapon == nullptr || attacker.weapon->marks.has(WeaponMark::Blunt));
}

const DiceSum* weaponDiceOf(const Pairing& pairing, const KnownAttack& attack)
{
    const Kit* weapon = pairing.attacker.weapon;
    const bool isUsed = attack.kind == AttackKind::Weapon
                        || (attack.kind == AttackKind::Claw && pairing.rules().clawsUseWeapon);
    if (weapon == nullptr || !isUsed || attack.damage != Damage::Physical) {
        return nullptr;
    }
    return pairing.defender.species->size >= Size::Large ? &weapon->largeDamage
                                                         : &weapon->smallDamage;
}

bool silverCounts(const Pairing& pairing)
{
    const Species& victim = *pairing.defender.species;
    return pairing.attacker.weapon != nullptr
           && pairing.attacker.weapon->marks.has(WeaponMark::Silver)
           && (victim.is(Trait::Demon) || victim.is(Trait::Were) || victim.symbol == 'V'
               || (victim.symbol == 'i' && victim.name != "tengu"));
}

bool blessingCounts(const Pairing& pairing)
{
    return pairing.attacker.weapon != nullptr
           && pairing.attacker.weapon->marks.has(WeaponMark::Blessed)
           && (pairing.defender.is(Trait::Demon) || pairing.defender.is(Trait::Undead));
}

bool passiveHurts(const Pairing& pairing)
{
    using enum Damage;
    const std::optional<Damage> damage =
        pairing.defender.passive ? pairing.defender.passive->damage : std::nullopt;
    return (damage == Acid || damage == Fire || damage == Cold || damage == Shock)
           && !pairing.attacker.resists(*damage);
}

bool feedsOnHeat(const Pairing& pairing)
{
    return passiveHurts(pairing) && pairing.defender.passive->damage == Damage::Cold;
}

void applyBlow(const Pairing& pairing, const KnownAttack& attack, Exchange& exchange, Chances& dice)
{
    if (turnsAttackerToStone(pairing, attack)) {
        exchange.attacker = slain;
        return;
    }
    if (canKnockBack(pairing, attack) && dice.happens(1, 6)) {
        exchange.isKnockedAway = pairing.defender.species->size < Size::Huge;
        return;
    }
    if (attack.damage == Damage::DrainIntelligence && pairing.defender.is(Trait::Headless)) {
        exchange.foundNoBrain = pairing.rules().brainEatersGiveUp;
    }
    if (isElementalBlast(pairing, attack)) {
        hurt(exchange.defender, rollElementalBlast(pairing, attack, exchange.defender.level, dice));
    } else {
        strike(pairing, attack, exchange.defender, dice);
    }
    if (exchange.defender.hp == 0 && pairing.defender.blast) {
        hurt(exchange.attacker, rollDeathBlast(pairing, attack, exchange.attacker.level, dice));
    }
}

void applyPassive(const Pairing& pairing, Exchange& exchange, Chances& dice)
{
    if (!passiveHurts(pairing)) {
        return;
    }
    const KnownAttack& passive = *pairing.defender.passive;
    const bool strikes = passive.damage == Damage::Acid
                             ? exchange.lastHit && dice.happens(1, 2)
                             : exchange.defender.hp > 0 && dice.happens(2, 3);
    if (strikes) {
        const int damage = dice.sum(passive.dice, passive.sides);
        hurt(exchange.attacker, damage);
        if (passive.damage == Damage::Cold) {
            feedOnHeat(exchange.defender, damage);
        }
    }
}

} // namespace grownups
