#include "core/body/experience.h"

namespace grownups {

namespace {

constexpr int normalSpeed = 12;
constexpr char eelSymbol = ';';

int pointsFor(const Word<AttackKind>& kind)
{
    using enum AttackKind;
    if (kind == Weapon) {
        return 5;
    }
    if (kind == Spell) {
        return 10;
    }
    const EnumSet<AttackKind> plain{Passive, Claw, Bite, Kick, Butt};
    const std::optional<AttackKind> known = kind.known();
    return known && plain.has(*known) ? 0 : 3;
}

int pointsFor(const Word<Damage>& damage, int level, const BodyRules& rules)
{
    using enum Damage;
    const EnumSet<Damage> elemental{MagicMissile, Fire,   Cold, Sleep,  Disintegration,
                                    Shock,        Poison, Acid, Special};
    if (const std::optional<Damage> known = damage.known();
        (known && elemental.has(*known)) || rules.alsoWorthDouble.has(damage)) {
        return 2 * level;
    }
    if (damage == DrainLife || damage == Petrify || damage == Slime) {
        return 50;
    }
    return damage != Physical || rules.plainAttacksGiveExperience ? level : 0;
}

} // namespace

int armorClassOf(const Species& species, int level, const BodyRules& rules)
{
    return species.armorClass - (rules.armorImprovesWithLevel ? level / (level <= 20 ? 6 : 8) : 0);
}

std::vector<ExperienceTerm> experienceTerms(const Species& species, int level,
                                            const BodyRules& rules)
{
    using Kind = ExperienceTerm::Kind;
    if (species.is(Trait::WorthNoXp)) {
        return {{Kind::WorthNothing, 0}};
    }
    if (species.is(Trait::WorthOneXp)) {
        return {{Kind::WorthOne, 1}};
    }
    std::vector<ExperienceTerm> terms;
    const auto add = [&](bool applies, Kind kind, int points, const Attack& attack = {}) {
        if (applies && points != 0) {
            terms.push_back({kind, points, attack});
        }
    };

    add(true, Kind::Level, 1 + level * level);
    const int armorClass = armorClassOf(species, level, rules);
    add(armorClass < 3, Kind::Armor, (7 - armorClass) * (armorClass < 0 ? 2 : 1));
    add(species.speed > normalSpeed, Kind::Speed, species.speed > normalSpeed * 3 / 2 ? 5 : 3);
    for (const Attack& attack : species.attacks) {
        add(true, Kind::AttackKind, pointsFor(attack.kind), attack);
        add(true, Kind::AttackDamage, pointsFor(attack.damage, level, rules), attack);
        add(attack.dice * attack.sides > 23, Kind::HeavyAttack, level, attack);
        add(attack.damage == Damage::Wrap && species.symbol == eelSymbol, Kind::Drowning, 1000,
            attack);
    }
    add(rules.plainAttacksGiveExperience, Kind::EmptySlots,
        level * std::max(0, rules.attackSlots - static_cast<int>(species.attacks.size())));
    add(species.is(Trait::Nasty), Kind::Nasty, 7 * level);
    add(level > 8, Kind::HighLevel, 50);
    return terms;
}

int experienceFor(const Species& species, int level, const BodyRules& rules)
{
    int points = 0;
    for (const ExperienceTerm& term : experienceTerms(species, level, rules)) {
        points += term.points;
    }
    return points;
}

int experienceForClone(int points, int deaths, const BodyRules& rules)
{
    for (const int step : {20, 40, 80, 120, 180, 240}) {
        if (rules.clonesGiveLess && deaths > step) {
            points = (points + 1) / 2;
        }
    }
    return points;
}

} // namespace grownups
