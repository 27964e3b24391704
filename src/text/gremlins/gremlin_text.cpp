#include "text/gremlins/gremlin_text.h"

#include "text/fill.h"
#include "text/games/note_text.h"
#include "text/species/species_text.h"

namespace grownups::text {

QString GremlinText::label(Attitude attitude)
{
    return entryFor(attitude, std::array{tr("hostile"), tr("peaceful"), tr("tame")});
}

QString GremlinText::label(Intrinsic intrinsic)
{
    return entryFor(intrinsic,
                    std::array{tr("fire resistance"), tr("teleportitis"), tr("poison resistance"),
                               tr("telepathy"), tr("cold resistance"), tr("invisibility"),
                               tr("see invisible"), tr("speed"), tr("stealth"), tr("protection"),
                               tr("aggravate monster"), tr("sleep resistance"),
                               tr("disintegration resistance"), tr("shock resistance"),
                               tr("acid resistance")});
}

QString GremlinText::label(LightSource source)
{
    return entryFor(source,
                    std::array{tr("Wand, scroll or spell of light"), tr("Broken wand of light"),
                               tr("Camera flash"), tr("One blow with Sunsword")});
}

QString GremlinText::label(Encounter encounter, bool isHero)
{
    switch (encounter) {
    case Encounter::Pool: return isHero ? tr("A move within a pool") : tr("A move in a pool");
    case Encounter::Fountain: return tr("A move on a fountain");
    case Encounter::RustTrap: return tr("A rust trap's gush of water");
    case Encounter::ThrownWater: return tr("Hit by thrown water");
    case Encounter::Vapor: return tr("Vapor of water");
    case Encounter::Puddle: return tr("A move in a puddle or sewage");
    case Encounter::Swamp: return tr("A move in a muddy swamp");
    case Encounter::Starlight: return tr("Hit by thrown starlight");
    case Encounter::Lava: return tr("A move in lava or on a forge");
    case Encounter::Lethe: return tr("A move in Lethe water");
    case Encounter::Amnesia: return tr("Hit by thrown amnesia");
    case Encounter::AmnesiaVapor: return tr("Vapor of amnesia");
    case Encounter::EntersPool: return tr("Entering a pool");
    case Encounter::CommandAtFountain: return tr("Dividing at will on a fountain");
    case Encounter::CommandInPool: return tr("Dividing at will in a pool");
    case Encounter::Sits: return tr("Sitting in a pool or on a fountain");
    case Encounter::Chat: return tr("Chatting with it");
    case Encounter::Corpse: return tr("Eating its corpse");
    default: return label(lightOf(encounter).value());
    }
}

QString GremlinText::caveat(const GremlinSetup& setup)
{
    QStringList parts{NoteText::general(*setup.game, NoteTopic::Gremlins)};
    if (liquidOf(setup.species()) == Liquid::Lava) {
        parts.prepend(tr("This species divides in lava or on a forge, and never in water. For its "
                         "colony, read lava for water."));
    }
    if (setup.isBorrowed) {
        parts.prepend(
            tr("This variant has no gremlin, so this one is from the game that it is based on."));
    }
    return parts.join(u' ').trimmed();
}

QString GremlinText::health(Health health)
{
    return health.hp == health.maxHp ? fill(tr("%1 HP"), health.hp)
                                     : fill(tr("%1 of %2 HP"), health.hp, health.maxHp);
}

QString GremlinText::damage(const LightDamage& damage)
{
    if (damage.dust) {
        return tr("turns it to dust");
    }
    if (damage.isNone()) {
        return tr("no damage");
    }
    if (damage.distance) {
        return fill(tr("the flash reaches %1 to %2 squares, and rolls a die with two sides for "
                       "each square left beyond it, but no more sides than it has HP"),
                    cameraReach.min, cameraReach.max);
    }
    if (damage.dice == 0) {
        return fill(tr("d%1 damage"), glowSides);
    }
    QString dice = fill(tr("%1d%2"), damage.dice, damage.sides)
                   + (damage.offset < 0 ? QStringLiteral(" − 1") : QString());
    if (damage.most < hpRange.max) {
        return fill(tr("%1 damage, at most %2"), dice, damage.most);
    }
    return damage.glow ? fill(tr("%1 damage, then d%2"), dice, glowSides)
                       : fill(tr("%1 damage"), dice);
}

QString GremlinText::obstacleToDivision(DivisionObstacle obstacle)
{
    return std::array{tr("This species does not divide in water."),
                      tr("With 1 HP it cannot divide."),
                      tr("Its species is extinct, so it cannot divide.")}
        .at(static_cast<std::size_t>(obstacle));
}

} // namespace grownups::text
